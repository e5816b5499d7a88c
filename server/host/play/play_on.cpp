#include "server/host/play/play_on.hpp"

#include "shared/game/attention.hpp"

namespace brawl::host {

void set_play_on(Game& game, SeatId seat, bool wanted) {
    if (wanted && is_played_by_hand(game.seat(seat))) {
        game.edit_record(seat).mutable_play_on()->Clear();
    } else if (game.record(seat).has_play_on()) {
        game.edit_record(seat).clear_play_on();
    }
}

std::vector<PlayingOn> seats_playing_on(const Game& game) {
    std::vector<PlayingOn> seats;
    for (const SeatId seat : game.seat_ids()) {
        if (!game.record(seat).has_play_on()) continue;
        seats.push_back({.seat = seat, .before = game.current().seats[index(seat)].view});
    }
    return seats;
}

void find_needs(std::vector<PlayingOn>& seats, const std::vector<Orders>& orders, const CurrentTurn& next) {
    for (PlayingOn& each : seats) {
        each.need = needs_player(*each.before, orders[index(each.seat)], *next.seats[index(each.seat)].view);
    }
}

void play_on(Game& game, const std::vector<PlayingOn>& seats) {
    for (const PlayingOn& each : seats) {
        // The seat may have changed hands while the turn resolved.
        if (!game.record(each.seat).has_play_on()) continue;
        v1::SavedSeat& record = game.edit_record(each.seat);
        const std::uint32_t quiet_turns = record.play_on().quiet_turns() + 1;
        if (each.need || std::cmp_greater_equal(quiet_turns, most_quiet_turns)) {
            record.clear_play_on();
            record.set_play_on_stopped(each.need.value_or(fmt::format("{} quiet turns have passed", quiet_turns)));
        } else {
            record.mutable_play_on()->set_quiet_turns(quiet_turns);
            record.mutable_info()->set_ready(true);
        }
    }
}

}  // namespace brawl::host
