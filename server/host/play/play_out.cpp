#include "server/host/play/play_out.hpp"

#include "server/host/clients/chat.hpp"
#include "server/host/clients/presence.hpp"

namespace brawl::host {
namespace {

void start_finishing(Game& game) {
    close_seats(game);
    game.edit().set_finishing(true);
    game.edit().set_state(v1::GAME_STATE_PLAYING);
}

}  // namespace

void close_seats(Game& game) {
    game.edit().set_seats_closed(true);
    for (v1::SavedGuest& guest : *game.edit().mutable_guests()) guest.clear_request();
}

bool has_player_left(const v1::SavedGame& game) {
    return std::ranges::any_of(
        game.seats(), [](const v1::SavedSeat& seat) { return seat.info().player() != 0 && !seat.info().out(); });
}

bool have_all_players_resigned(const v1::SavedGame& game) {
    return std::ranges::all_of(game.seats(),
                               [](const v1::SavedSeat& seat) { return seat.info().player() == 0 || seat.resigned(); });
}

Verdict watch_to_end(Game& game, Request& request, const v1::WatchToEnd& message) {
    Client& client = request.client();
    const auto seat = game.seat_of(client.player);
    if (!game.is_running()) return not_allowed(game.is_over() ? "The game is over." : "The game has not started.");
    if (!seat || !game.seat(*seat).out()) return not_allowed("Only a player who is out can do that.");
    if (has_player_left(game.saved())) return not_allowed("Another player is still in the game.");

    if (!game.seat(*seat).unfogged()) {
        close_seats(game);
        game.edit(*seat).set_unfogged(true);
        client.send(bring_in(game, client));
        announce(game,
                 fmt::format("{} now sees the whole galaxy, so no one can take a seat.", game.seat(*seat).name()));
    }
    if (message.finish()) {
        if (!game.saved().finishing()) {
            announce(game, fmt::format("{} has asked the AI to play the game to its end.", game.seat(*seat).name()));
        }
        start_finishing(game);
    }
    return {};
}

std::optional<Time> finish_if_deserted(Game& game, const Policy& policy, Time now) {
    if (!game.is_running() || game.settings().ai_only() || game.saved().finishing() || has_player_left(game.saved()) ||
        game.is_attended()) {
        game.deserted_since.reset();
        return std::nullopt;
    }
    if (!game.deserted_since) game.deserted_since = now;
    // A player who was knocked out, or who stayed to watch, may only have lost their connection.
    const bool given_up = have_all_players_resigned(game.saved()) && !game.saved().seats_closed();
    const Time due = *game.deserted_since + (given_up ? Time{} : Time{policy.grace});
    if (due > now) return due;
    game.log("no player is left, so the AI plays it to its end");
    start_finishing(game);
    return std::nullopt;
}

}  // namespace brawl::host
