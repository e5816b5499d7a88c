#include "server/host/visits.hpp"

#include "server/host/absence.hpp"
#include "server/host/chat.hpp"
#include "server/host/errands.hpp"
#include "server/host/lifecycle.hpp"
#include "server/host/password.hpp"
#include "server/host/seating.hpp"
#include "server/host/shelf.hpp"

namespace brawl::host {
namespace {

constexpr std::size_t max_present = 80;

bool has_seat_to_grant(const Game& game) {
    return std::ranges::any_of(game.saved.seats(),
                               [](const auto& seat) { return seat.info().player() == 0 && !seat.info().out(); });
}

Verdict check_newcomer(House& house, Game& game, const Client& client, const std::string& password, bool watch) {
    const auto& barred = game.saved.barred();
    if (std::find(barred.begin(), barred.end(), client.player) != barred.end()) {
        return not_allowed("You have been removed from this game.");
    }
    if (auto known = check_password(house, game, client, password); !known) return known;
    if (watch && !may_watch(game, client)) return not_allowed("This game allows no spectators.");
    if (!watch && !has_seat_to_grant(game)) return not_allowed("This game has no seat for you.");
    const bool as_guest = watch || !game.in_lobby();
    if (as_guest && game.present.size() >= max_present) {
        return refuse_as(v1::Refusal::LIMIT, "This game has too many guests.");
    }
    return {};
}

Verdict enter_now(House& house, Client& client, const v1::EnterGame& request,
                  const std::optional<record::Foundation>& ahead) {
    const auto found = find_game(house, request.game());
    if (!found) return std::unexpected(found.error());
    Game& game = **found;
    const auto seat = game.seat_of(client.player);
    const bool watch = request.watch() || game.is_over() || game.settings().ai_only();
    if (!seat && !game.saved.seats().empty()) {
        if (auto welcome = check_newcomer(house, game, client, request.password(), watch); !welcome) return welcome;
    }
    if (auto loaded = load(house, game, ahead); !loaded) return loaded;

    begin_visit(house, game, client);
    if (seat) {
        if (!game.is_over()) rename_seat(game, *seat, client.name);
        note_return(house, game, *seat);
    } else if (!watch && game.in_lobby()) {
        seat_player(game, *free_seat(game), client.player, client.name);
        announce(house, game, fmt::format("{} has joined.", name_in(game, client)));
    } else if (!watch) {
        ask_for_seat(house, game, client, std::nullopt);
    }
    return {};
}

}  // namespace

Verdict enter_game(House& house, Client& client, const v1::EnterGame& request) {
    const auto found = find_game(house, request.game());
    if (!found) return std::unexpected(found.error());
    if (!is_slow_to_load(**found)) return enter_now(house, client, request, std::nullopt);
    send_on_errand(house, client, Lane::heavy, [&house, file = house.database_file, request] {
        return [&house, request, ahead = read_ahead(file, request.game())](Client& asker) {
            return enter_now(house, asker, request, ahead);
        };
    });
    return {};
}

Verdict leave_game(House& house, Game& game, Client& client, const v1::LeaveGame& request) {
    send_away(house, client, "");
    if (!game.in_lobby() || request.keep_seat()) return {};
    if (const auto seat = game.seat_of(client.player)) {
        announce(house, game, fmt::format("{} has left.", game.seat(*seat).name()));
        vacate(house, game, *seat);
    } else if (game.settings().ai_only() && game.saved.host() == client.player) {
        discard_game(house, game, "The game's host has closed the lobby.");
    }
    return {};
}

void begin_visit(House& house, Game& game, Client& client) {
    end_visit(house, client);
    if (Client* earlier = game.client_of(client.player)) {
        hang_up(house, *earlier, v1::Goodbye::REPLACED, "You have entered this game from another window or machine.");
    }
    house.followers.erase(client.id);
    client.visit = {.game = &game, .number = ++house.visits, .last_old_chat = last_chat_number(game)};
    game.present.push_back(&client);
    ++game.info_version;
    house.touch(game);

    v1::ServerMessage message;
    message.mutable_entered()->set_game(game.id());
    house.outbox.answer(client, std::move(message));
}

void end_visit(House& house, Client& client) {
    Game* game = std::exchange(client.visit, {}).game;
    if (game == nullptr) return;
    std::erase(game->present, &client);
    ++game->info_version;
    house.touch(*game);
}

void send_away(House& house, Client& client, const std::string& reason) {
    v1::ServerMessage message;
    message.mutable_left()->set_game(client.visit.game->id());
    message.mutable_left()->set_reason(reason);
    end_visit(house, client);
    if (reason.empty()) return house.outbox.answer(client, std::move(message));
    house.outbox.send(client, message);
}

void hang_up(House& house, Client& client, v1::Goodbye::Cause cause, const std::string& reason) {
    using Goodbye = v1::Goodbye;
    v1::ServerMessage message;
    message.set_request(client.unanswered.value_or(0));
    message.mutable_goodbye()->set_cause(cause);
    message.mutable_goodbye()->set_reason(reason);
    message.mutable_goodbye()->set_retry(cause == Goodbye::TOO_FAST || cause == Goodbye::SERVER_FULL ||
                                         cause == Goodbye::SHUTTING_DOWN || cause == Goodbye::TIMED_OUT);
    house.outbox.send_now(client, message);
    house.network.close(client.id);
    forget(house, client);
}

void hang_up_on_flood(House& house, Client& client) {
    hang_up(house, client, v1::Goodbye::TOO_FAST, "You have sent too many messages too fast.");
}

void forget(House& house, Client& client) {
    end_visit(house, client);
    const ClientId id = client.id;
    house.followers.erase(id);
    house.clients.erase(id);
}

}  // namespace brawl::host
