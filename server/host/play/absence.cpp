#include "server/host/play/absence.hpp"

#include "server/host/clients/chat.hpp"

namespace brawl::host {
namespace {

void stand_in(Game& game, SeatId seat) {
    game.edit(seat).set_stand_in(true);
    announce(game, fmt::format("An AI stands in for {}.", game.seat(seat).name()));
}

/// An absence counts only while someone is kept waiting, so a restart or an evening's break is held against no one.
void note_absences(Game& game, Time now) {
    const bool attended = game.is_attended();
    for (const SeatId seat : game.seat_ids()) {
        const PlayerId player = game.seat(seat).player();
        auto& since = game.missed_since[index(seat)];
        if (player == 0 || game.client_of(player) != nullptr || (!attended && !game.is_long_turn())) {
            since.reset();
        } else if (!since) {
            since = now;
        }
    }
}

Time patience_of(const Game& game, const Policy& policy) {
    return game.is_long_turn() ? policy.missed_deadlines * std::chrono::seconds(game.settings().turn_seconds())
                               : policy.grace;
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
            next = std::min(next.value_or(limit), limit);
        } else if (game.is_running() && !game.is_long_turn() && is_played_by_hand(game.seat(seat))) {
            stand_in(game, seat);
        }
    }
    pass_on_host_rights(game, policy, now);
    return next;
}

void note_missed_deadline(Game& game, SeatId seat, const Policy& policy) {
    v1::SavedSeat& record = game.edit_record(seat);
    record.set_missed_deadlines(record.missed_deadlines() + 1);
    if (game.is_long_turn() && record.missed_deadlines() >= policy.missed_deadlines) stand_in(game, seat);
}

void note_return(Game& game, SeatId seat) {
    if (game.saved().seats(static_cast<int>(seat)).missed_deadlines() > 0) {
        game.edit_record(seat).clear_missed_deadlines();
    }
    if (!game.seat(seat).stand_in() || game.is_over()) return;
    game.edit(seat).set_stand_in(false);
    announce(game, fmt::format("{} is back.", game.seat(seat).name()));
}

void make_host(Game& game, PlayerId player) {
    game.edit().set_host(player);
    const auto seat = game.seat_of(player);
    announce(game,
             fmt::format("{} is now the game's host.", seat ? game.seat(*seat).name() : game.client_of(player)->name));
}

}  // namespace brawl::host
