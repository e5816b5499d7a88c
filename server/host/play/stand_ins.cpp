#include "server/host/play/stand_ins.hpp"

#include "server/host/clients/chat.hpp"
#include "server/host/play/turn_clock.hpp"

namespace brawl::host {
namespace {

constexpr int turns_a_period_with_stand_in = 3;
constexpr std::chrono::days longest_time_away{90};

bool is_away(const Game& game, SeatId seat) {
    return wire::date_of(game.seat(seat).away_until()) > game.clock().date();
}

void hand_over(Game& game, SeatId seat) {
    game.edit(seat).set_stand_in(true);
    game.edit_record(seat).clear_play_on();
}

void hand_back(Game& game, SeatId seat) {
    game.edit(seat).set_stand_in(false);
    game.edit(seat).clear_away_until();
    game.edit_record(seat).clear_missed_deadlines();
}

}  // namespace

void stand_in(Game& game, SeatId seat) {
    hand_over(game, seat);
    announce(game, fmt::format("An AI stands in for {}.", game.seat(seat).name()));
}

void note_return(Game& game, SeatId seat) {
    if (game.record(seat).missed_deadlines() > 0) game.edit_record(seat).clear_missed_deadlines();
    if (!game.seat(seat).stand_in() || game.is_over() || is_away(game, seat)) return;
    hand_back(game, seat);
    announce(game, fmt::format("{} is back.", game.seat(seat).name()));
}

Verdict set_away(Game& game, const Client& client, const v1::SetAway& request) {
    const auto seat = game.seat_of(client.player);
    if (!seat || game.seat(*seat).out() || !game.is_running() || !game.is_over_days()) {
        return not_allowed("Only a player in a running game over days can be away.");
    }
    if (request.until() == 0) {
        game.edit(*seat).clear_away_until();
        note_return(game, *seat);
        return {};
    }
    const wire::Date today = game.clock().date();
    const wire::Date until = wire::date_of(request.until());
    if (until <= today || until > today + longest_time_away) {
        return invalid(fmt::format("Choose a date in the next {} days.", longest_time_away.count()));
    }
    hand_over(game, *seat);
    game.edit(*seat).set_away_until(request.until());
    const auto days = std::chrono::round<std::chrono::days>(until - today).count();
    const std::string& name = game.seat(*seat).name();
    announce(game, days > 1 ? fmt::format("{} is away for {} days, and an AI stands in.", name, days)
                            : fmt::format("{} is away for a day, and an AI stands in.", name));
    return {};
}

bool has_stand_in(const Game& game) {
    return std::ranges::any_of(game.saved().seats(),
                               [](const v1::SavedSeat& seat) { return seat.info().stand_in() && !seat.info().out(); });
}

std::optional<Time> held_until(const Game& game) {
    const auto& times = game.saved().stand_in_turn_times();
    if (!game.is_over_days() || times.size() < turns_a_period_with_stand_in || !has_stand_in(game)) return std::nullopt;
    return Time(times.Get(0)) + period_of(game);
}

void note_turn_for_stand_ins(Game& game) {
    if (game.is_over_days() && has_stand_in(game)) {
        auto& times = *game.edit().mutable_stand_in_turn_times();
        times.Add(game.clock().now().count());
        if (times.size() > turns_a_period_with_stand_in) times.erase(times.begin());
    }
    end_times_away(game);
}

std::optional<Time> end_times_away(Game& game) {
    std::optional<Time> next;
    for (const SeatId seat : game.seat_ids()) {
        if (game.seat(seat).away_until() == 0) continue;
        if (is_away(game, seat)) {
            const Time end = game.clock().time_at(wire::date_of(game.seat(seat).away_until()));
            next = earlier(next, end);
            continue;
        }
        hand_back(game, seat);
        announce(game, fmt::format("{} is due back, and the game waits for them again.", game.seat(seat).name()));
    }
    return next;
}

void note_change_of_pace(Game& game) {
    game.missed_since = {};
    for (const SeatId seat : game.seat_ids()) {
        game.edit(seat).clear_away_until();
        // Someone who has gone to bed has missed no deadline yet, and someone who is here is wanted tonight.
        if (game.is_over_days() || game.client_of(game.seat(seat).player()) != nullptr) hand_back(game, seat);
    }
}

}  // namespace brawl::host
