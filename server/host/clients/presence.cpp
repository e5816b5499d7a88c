#include "server/host/clients/presence.hpp"

#include "server/host/clients/chat.hpp"
#include "server/host/lobby/guests.hpp"
#include "server/host/lobby/lifecycle.hpp"
#include "server/host/lobby/lobby_size.hpp"
#include "server/host/lobby/password.hpp"
#include "server/host/lobby/seating.hpp"
#include "server/host/play/stand_ins.hpp"
#include "server/host/storage/history.hpp"
#include "server/host/storage/loading.hpp"

namespace brawl::host {
namespace {

constexpr std::size_t max_present = 80;

bool has_seat_to_grant(const Game& game) {
    return !game.saved().seats_closed() && std::ranges::any_of(game.saved().seats(), [](const auto& seat) {
        return seat.info().player() == 0 && !seat.info().out();
    });
}

Verdict check_newcomer(Game& game, const Client& client, const std::string& password, bool watch) {
    const auto& barred = game.saved().barred();
    if (std::find(barred.begin(), barred.end(), client.player) != barred.end()) {
        return not_allowed("You have been removed from this game.");
    }
    // Someone whom the game remembers has given the password before.
    if (guest_of(game.saved(), client.player).player() == 0) {
        if (auto known = check_password(game, client, password); !known) return known;
    }
    if (watch && !may_watch(game, client)) return not_allowed("This game allows no spectators.");
    if (!watch && !game.in_lobby() && !has_seat_to_grant(game)) return not_allowed("This game has no seat for you.");
    const bool as_guest = watch || !game.in_lobby();
    if (as_guest && game.present.size() >= max_present) {
        return refuse_as(v1::Refusal::LIMIT, "This game has too many guests.");
    }
    return {};
}

void take_up_seat(Game& game, SeatId seat, const Client& client) {
    if (game.is_over()) return;
    follow_name(game, client);
    if (game.record(seat).discord_id() != client.discord_id) game.edit_record(seat).set_discord_id(client.discord_id);
    // Release 0.1.0 kept no mark, and all that was said then has been seen.
    if (!game.record(seat).has_chat_read()) game.edit_record(seat).set_chat_read(last_chat_number(game));
    note_return(game, seat);
}

Verdict leave_for_good(Game& game, Request& request) {
    Client& client = request.client();
    const auto seat = game.seat_of(client.player);
    const bool hands_over = seat && !game.seat(*seat).out();
    if (hands_over && members_of(game.saved()).size() == 1) {
        return not_allowed("You are this game's only player. Resign, or delete the game.");
    }
    request.reply(take_out(client));
    dismiss_guest(game, client.player);
    if (!hands_over) return {};
    announce(game,
             fmt::format("{} has left for good, and an AI has taken over their empire.", game.seat(*seat).name()));
    vacate(game, *seat);
    return {};
}

Verdict enter_loaded(Game& game, Request& request, const v1::EnterGame& message) {
    Client& client = request.client();
    const auto seat = game.seat_of(client.player);
    const bool watch = message.watch() || game.is_over() || game.settings().ai_only();
    if (!seat && !game.saved().seats().empty()) {
        if (auto welcome = check_newcomer(game, client, message.password(), watch); !welcome) return welcome;
    }
    if (auto loaded = check_loaded(game); !loaded) return loaded;

    if (!seat && !watch) {
        const Verdict place = game.in_lobby() ? make_room_for(game, client) : ask_for_seat(game, client, std::nullopt);
        if (!place) return place;
    }

    request.reply(bring_in(game, client));
    if (seat) {
        take_up_seat(game, *seat, client);
    } else if (!watch && game.in_lobby()) {
        seat_player(game, *free_seat(game), client.player, client.name);
        announce(game, fmt::format("{} has joined.", name_in(game, client)));
    }
    note_watcher(game, client);
    return {};
}

Verdict log_refusal(const Client& client, const v1::EnterGame& message, Verdict verdict) {
    if (!verdict) client.log(fmt::format("could not enter game {}: {}", message.game(), verdict.error().reason()));
    return verdict;
}

}  // namespace

Verdict enter_game(const GameServices& services, Request& request, const v1::EnterGame& message) {
    const auto found = services.games.find(message.game());
    if (!found) return log_refusal(request.client(), message, std::unexpected(found.error()));
    return load_then(services, request, {*found}, [&services, &game = **found, message](Request& loaded) {
        const Verdict entered = enter_loaded(game, loaded, message);
        // The next turn may be the last.
        if (entered) keep_chronicle_up(services, game);
        return log_refusal(loaded.client(), message, entered);
    });
}

Verdict leave_game(Game& game, Request& request, const v1::LeaveGame& message) {
    if (message.for_good() && game.is_running()) return leave_for_good(game, request);
    Client& client = request.client();
    request.reply(take_out(client));
    if (!game.in_lobby() || message.keep_seat()) return {};
    if (const auto seat = game.seat_of(client.player)) {
        announce(game, fmt::format("{} has left.", game.seat(*seat).name()));
        vacate(game, *seat);
    } else if (game.settings().ai_only() && game.saved().host() == client.player) {
        discard_game(game, "The game's host has closed the lobby.");
    }
    return {};
}

void follow_name(Game& game, const Client& client) {
    const auto seat = game.seat_of(client.player);
    if (!seat || game.is_over()) return game.mark_info_changed();
    const std::string old_name = game.seat(*seat).name();
    rename_seat(game, *seat, client.name);
    if (game.seat(*seat).name() != old_name) {
        announce(game, fmt::format("{} is now called {}.", old_name, game.seat(*seat).name()));
    }
}

v1::ServerMessage bring_in(Game& game, Client& client) {
    client.leave();
    if (Client* other = game.client_of(client.player)) {
        other->hang_up(v1::Goodbye::REPLACED, "You have entered this game from another window or machine.");
    }
    client.enter(game);
    client.presence.last_old_chat = last_chat_number(game);
    v1::ServerMessage message;
    message.mutable_entered()->set_game(game.id());
    return message;
}

}  // namespace brawl::host
