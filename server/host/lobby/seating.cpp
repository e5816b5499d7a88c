#include "server/host/lobby/seating.hpp"

#include "server/host/clients/chat.hpp"
#include "server/host/clients/presence.hpp"
#include "server/host/lobby/guests.hpp"
#include "server/host/lobby/lifecycle.hpp"
#include "server/host/lobby/lobby_size.hpp"
#include "server/host/play/absence.hpp"
#include "server/host/play/drafts.hpp"
#include "server/host/play/turn_alerts.hpp"
#include "server/host/rivals/casting.hpp"
#include "shared/game/look_alikes.hpp"

namespace brawl::host {
namespace {

constexpr int max_barred = 1000;

std::string distinct_name(const Game& game, const std::string& name, std::optional<SeatId> own_seat) {
    const auto is_taken = [&](const std::string& candidate) {
        const NameShape shape{candidate};
        return std::ranges::any_of(game.seat_ids(), [&](SeatId seat) {
            return seat != own_seat && NameShape{game.seat(seat).name()}.resembles(shape);
        });
    };
    std::string candidate = name;
    for (int number = 2; is_taken(candidate); ++number) candidate = fmt::format("{} {}", name, number);
    return candidate;
}

/// A seat that a newcomer may have: free in a lobby, or an AI's own in a running game.
std::expected<SeatId, v1::Refusal> open_seat(const Game& game, std::uint32_t number) {
    if (game.is_over()) return not_allowed("The game is over.");
    if (game.settings().ai_only()) return not_allowed("No one can take a seat in a game of AI seats only.");
    if (game.saved().seats_closed()) return not_allowed("This game's seats are closed.");
    const auto seat = game.find_seat(number);
    if (!seat) return invalid("There is no such seat.");
    if (game.seat(*seat).player() != 0) return not_allowed(fmt::format("That seat is {}'s.", game.seat(*seat).name()));
    if (game.seat(*seat).out()) return not_allowed("That seat is out of the game.");
    return *seat;
}

void clear_seat(Game& game, SeatId seat) {
    note_seat_given_up(game, seat);
    v1::SavedSeat empty;
    empty.mutable_info()->set_ai(game.seat(seat).ai());
    empty.mutable_info()->set_team(game.seat(seat).team());
    empty.mutable_info()->set_out(game.seat(seat).out());
    if (game.in_lobby()) empty.mutable_info()->set_people(game.record(seat).ai_people());
    game.edit_record(seat) = std::move(empty);
    game.missed_since[index(seat)].reset();
}

}  // namespace

Verdict take_seat(Game& game, Client& client, const v1::TakeSeat& request) {
    const auto seat = open_seat(game, request.seat());
    if (!seat) return std::unexpected(seat.error());
    const auto own = game.seat_of(client.player);
    if (game.in_lobby()) {
        const std::string people = own ? game.seat(*own).people() : "";
        if (own) clear_seat(game, *own);
        seat_player(game, *seat, client.player, client.name, people);
        return {};
    }
    if (own) return not_allowed("You already have a seat in this game.");
    return ask_for_seat(game, client, *seat);
}

Verdict answer_guest(Game& game, Client& client, const v1::AnswerGuest& request) {
    if (auto allowed = check_host(game, client); !allowed) return allowed;
    const v1::SavedGuest asker = guest_of(game.saved(), request.player());
    if (!asker.has_request()) return refuse_as(v1::Refusal::NOT_FOUND, "That player is not waiting for a seat.");
    Client* guest = game.client_of(asker.player());
    if (!request.has_seat()) {
        dismiss_guest(game, asker.player());
        announce(game, fmt::format("{} has not been given a seat.", asker.name()));
        if (guest != nullptr && !may_watch(game, *guest))
            send_away(*guest, "The game's host has not given you a seat.");
        return {};
    }
    const auto seat = open_seat(game, request.seat());
    if (!seat) return std::unexpected(seat.error());
    if (auto allowed = check_may_sit(game, asker.player(), *seat); !allowed) return allowed;
    const std::string former = game.seat(*seat).name();
    seat_player(game, *seat, asker.player(), guest != nullptr ? guest->name : asker.name());
    if (guest != nullptr) {
        guest->send(bring_in(game, *guest));
    } else {
        game.edit_record(*seat).set_discord_id(asker.request().discord_id());
        repeat_turn_alert(game);
    }
    announce(game,
             fmt::format("{} has given {} the seat of {}.", name_in(game, client), game.seat(*seat).name(), former));
    return {};
}

Verdict remove_player(Game& game, Client& client, const v1::RemovePlayer& request) {
    if (!client.manager) {
        if (auto allowed = check_host(game, client); !allowed) return allowed;
    }
    const PlayerId player = request.player();
    if (player == client.player) return invalid("You cannot remove yourself. Leave the game instead.");
    const bool seated = game.seat_of(player).has_value();
    const bool is_guest = !seated && guest_of(game.saved(), player).player() != 0;
    if (!seated && !is_guest && game.client_of(player) == nullptr) {
        return refuse_as(v1::Refusal::NOT_FOUND, "There is no such player here.");
    }
    // A game's host is also a rival, who must not be able to unseat the others.
    if (seated && (game.is_over() || (game.is_running() && !client.manager))) {
        return not_allowed("Only the server's host can take a seat away, and only until the game is over.");
    }
    if ((is_guest || game.client_of(player) != nullptr) && game.saved().barred_size() < max_barred) {
        game.edit().add_barred(player);
    }
    expel(game, player, "You have been removed from the game.");
    return {};
}

Verdict set_ready(Game& game, Client& client, const v1::SetReady& request) {
    const auto seat = game.seat_of(client.player);
    if (!seat || !game.in_lobby()) return not_allowed("Only a player seated in a lobby has a ready mark.");
    game.edit(*seat).set_ready(request.ready());
    return {};
}

Verdict check_present(const Game& game, const Client& client) {
    if (client.presence.game != &game) return not_allowed("You are not in a game.");
    return {};
}

Verdict check_host(const Game& game, const Client& client) {
    if (game.saved().host() != client.player) return not_allowed("Only the game's host can do that.");
    return {};
}

bool may_watch(const Game& game, const Client& client) {
    if (game.is_over() && guest_of(game.saved(), client.player).watched()) return true;
    return game.settings().allow_spectators() || (game.settings().ai_only() && game.saved().host() == client.player);
}

std::optional<SeatId> free_seat(const Game& game) {
    for (const SeatId seat : game.seat_ids()) {
        if (game.seat(seat).player() == 0) return seat;
    }
    return std::nullopt;
}

std::string name_in(const Game& game, const Client& client) {
    const auto seat = game.seat_of(client.player);
    return seat ? game.seat(*seat).name() : distinct_name(game, client.name, std::nullopt);
}

void rename_seat(Game& game, SeatId seat, const std::string& name) {
    if (auto distinct = distinct_name(game, name, seat); distinct != game.seat(seat).name()) {
        game.edit(seat).set_name(std::move(distinct));
    }
}

void seat_player(Game& game, SeatId seat, PlayerId player, const std::string& name, const std::string& people) {
    const std::string ai_people =
        game.seat(seat).player() == 0 ? game.seat(seat).people() : game.record(seat).ai_people();
    clear_seat(game, seat);
    game.edit(seat).set_people(people);
    game.edit_record(seat).set_ai_people(ai_people);
    dismiss_guest(game, player);
    game.edit(seat).set_player(player);
    game.edit_record(seat).set_chat_read(last_chat_number(game));
    if (const Client* client = game.client_of(player)) game.edit_record(seat).set_discord_id(client->discord_id);
    rename_seat(game, seat, name);
}

void vacate(Game& game, SeatId seat) {
    clear_seat(game, seat);
    if (game.is_running()) {
        clear_draft(game, seat);
        cast_free_seats(game, game.current().state);
    }
    if (game.in_lobby()) give_up_added_seat(game);
    if (game.seat_of(game.saved().host())) return;
    for (const SeatId other : game.seat_ids()) {
        if (const PlayerId player = game.seat(other).player(); player != 0) return make_host(game, player);
    }
    game.edit().clear_host();
    if (game.in_lobby()) discard_game(game, "The last player has left the lobby.");
}

void expel(Game& game, PlayerId player, const std::string& reason) {
    if (Client* client = game.client_of(player)) send_away(*client, reason);
    dismiss_guest(game, player);
    const auto seat = game.seat_of(player);
    if (!seat || game.is_over()) return;
    announce(game, fmt::format("{} has been removed from the game.", game.seat(*seat).name()));
    vacate(game, *seat);
}

}  // namespace brawl::host
