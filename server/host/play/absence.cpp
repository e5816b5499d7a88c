#include "server/host/play/absence.hpp"

#include "server/host/clients/chat.hpp"
#include "server/host/play/stand_ins.hpp"
#include "server/host/play/turn_clock.hpp"

namespace brawl::host {
namespace {

/// An absence counts only while someone is kept waiting, so a restart or an evening's break is held against no one.
void note_absences(Game& game, Time now) {
    const bool attended = game.is_attended();
    for (const SeatId seat : game.seat_ids()) {
        const PlayerId player = game.seat(seat).player();
        auto& since = game.missed_since[index(seat)];
        if (player == 0 || game.client_of(player) != nullptr || (!attended && !game.is_over_days())) {
            since.reset();
        } else if (!since) {
            since = now;
        }
    }
}

Time patience_of(const Game& game, const Policy& policy) {
    if (!game.is_over_days()) return policy.grace;
    // A host who turned the timer off for a holiday must still be the one to turn it on again.
    const Time deadline = game.settings().turn_seconds() == 0 ? std::chrono::weeks(2) : period_of(game);
    return policy.missed_deadlines * deadline;
}

/// Someone who is here and still in the game, if there is such a one.
const Client* heir_of(const Game& game, bool must_be_in) {
    const Client* heir = nullptr;
    for (const Client* client : game.present) {
        const auto seat = game.seat_of(client->player);
        if (client->player == game.saved().host() || (!seat && !game.settings().ai_only())) continue;
        if (!seat || !game.seat(*seat).out()) return client;
        if (!must_be_in) heir = client;
    }
    return heir;
}

void pass_on_host_rights(Game& game, const Policy& policy, Time now) {
    const auto seat = game.seat_of(game.saved().host());
    bool gone = game.client_of(game.saved().host()) == nullptr;
    if (seat) {
        const auto since = game.missed_since[index(*seat)];
        gone = game.seat(*seat).stand_in() || (since && *since + patience_of(game, policy) <= now);
    }
    const bool unseated = !seat && !game.settings().ai_only();
    if (!gone && !unseated && !(seat && game.seat(*seat).out())) return;
    if (const Client* heir = heir_of(game, !gone && !unseated)) make_host(game, heir->player);
}

}  // namespace

std::optional<Time> watch_absences(Game& game, const Policy& policy, Time now) {
    note_absences(game, now);
    if (!game.is_attended()) return std::nullopt;
    std::optional<Time> next;
    for (const SeatId seat : game.seat_ids()) {
        const auto since = game.missed_since[index(seat)];
        if (!since) continue;
        const Time limit = *since + patience_of(game, policy);
        if (limit > now) {
            next = earlier(next, limit);
        } else if (game.is_running() && !game.is_over_days() && is_played_by_hand(game.seat(seat))) {
            stand_in(game, seat);
        }
    }
    pass_on_host_rights(game, policy, now);
    return next;
}

void note_missed_deadline(Game& game, SeatId seat, const Policy& policy) {
    v1::SavedSeat& record = game.edit_record(seat);
    record.set_missed_deadlines(record.missed_deadlines() + 1);
    if (game.is_over_days() && record.missed_deadlines() >= policy.missed_deadlines) stand_in(game, seat);
}

void note_turn_missed(Game& game, SeatId seat, bool by_stand_in) {
    constexpr int most_turns_listed = 1000;
    if (game.seat(seat).player() == 0 || game.seat(seat).out()) return;
    if (game.client_of(game.seat(seat).player()) != nullptr) return game.edit_record(seat).clear_absence();
    v1::Absence& absence = *game.edit_record(seat).mutable_absence();
    if (absence.last_seen_turn() == 0) absence.set_last_seen_turn(game.saved().turn());
    if (by_stand_in && absence.stand_in_turns_size() < most_turns_listed)
        absence.add_stand_in_turns(game.saved().turn());
}

void make_host(Game& game, PlayerId player) {
    game.edit().set_host(player);
    const auto seat = game.seat_of(player);
    announce(game,
             fmt::format("{} is now the game's host.", seat ? game.seat(*seat).name() : game.client_of(player)->name));
}

}  // namespace brawl::host
