#include "server/host/management.hpp"

#include "server/host/admission.hpp"
#include "server/host/chat.hpp"
#include "server/host/lifecycle.hpp"
#include "server/host/seating.hpp"
#include "server/host/shelf.hpp"
#include "server/host/visits.hpp"
#include "shared/wire/invite.hpp"

namespace brawl::host {
namespace {

std::unexpected<v1::Refusal> no_such_player(PlayerId player) {
    return refuse_as(v1::Refusal::NOT_FOUND, fmt::format("No player {} has joined this server.", player));
}

void list_players(House& house, v1::Managed& answer) {
    std::map<PlayerId, v1::Managed::Player*> listed;
    std::vector<store::PlayerRow> rows = house.database.players();
    for (const auto& [id, row] : house.fresh_players) rows.push_back(row);
    for (const auto& row : rows) {
        v1::Managed::Player*& player = listed[row.id];
        if (player == nullptr) player = answer.add_players();
        player->set_id(row.id);
        player->set_name(row.name);
        player->set_banned(row.banned);
    }
    for (const auto& [id, client] : house.clients) {
        if (listed.contains(client.player)) listed[client.player]->set_connected(true);
    }
    for (const auto& [id, game] : house.games) {
        for (const auto& seat : game.saved.seats()) {
            if (!game.is_over() && !game.deleted && listed.contains(seat.info().player())) {
                listed[seat.info().player()]->add_games(id);
            }
        }
    }
}

Verdict hand_seat(House& house, const v1::Manage::HandSeat& request, v1::Managed& answer) {
    const auto player = find_player(house, request.player());
    if (!player) return no_such_player(request.player());
    const auto found = find_game(house, request.game());
    if (!found) return std::unexpected(found.error());
    Game& game = **found;
    if (auto loaded = load(house, game); !loaded) return loaded;
    const auto seat = game.find_seat(request.seat());
    if (!seat) return invalid("There is no such seat.");
    if (game.is_over() || game.settings().ai_only()) return not_allowed("That game is over, or has AI seats only.");
    if (game.seat_of(player->id)) return not_allowed(fmt::format("{} already has a seat in that game.", player->name));

    const v1::SeatInfo former = game.seat(*seat);
    if (Client* holder = game.client_of(former.player())) {
        send_away(house, *holder, "The server's host has handed your seat to another player.");
    }
    seat_player(game, *seat, player->id, player->name);
    update_rematch_offers(house, game);
    if (game.saved.host() == former.player()) game.edit().set_host(player->id);
    if (Client* guest = game.client_of(player->id)) {
        // The manager may be this guest, whose request must still get its own answer.
        const auto request_in_hand = std::exchange(guest->unanswered, std::nullopt);
        begin_visit(house, game, *guest);
        guest->unanswered = request_in_hand;
    }
    answer.set_summary(fmt::format("The server's host has handed {} to {}.",
                                   former.name().empty() ? "a seat" : "the seat of " + former.name(), player->name));
    announce(house, game, answer.summary());
    return {};
}

Verdict remove_from_server(House& house, const Client& manager, PlayerId id, bool ban, v1::Managed& answer) {
    auto player = find_player(house, id);
    if (!player) return no_such_player(id);
    if (id == manager.player) return invalid("You cannot remove yourself.");
    const std::string reason = ban ? "You are banned from this server." : "The server's host has removed you.";
    std::vector<Client*> connections;
    for (auto& [connection, client] : house.clients) {
        if (client.player == id) connections.push_back(&client);
    }
    for (Client* client : connections) hang_up(house, *client, ban ? v1::Goodbye::BANNED : v1::Goodbye::OTHER, reason);
    for (Game* game : games_of(house, id)) {
        if (load(house, *game)) expel(house, *game, id, reason);
    }
    player->banned |= ban;
    save_player(house, *player);
    answer.set_summary(fmt::format("{} has been {}. To keep them out under a new identity, replace the invite.",
                                   player->name, ban ? "banned" : "removed"));
    return {};
}

Verdict unban(House& house, PlayerId id, v1::Managed& answer) {
    auto player = find_player(house, id);
    if (!player) return no_such_player(id);
    player->banned = false;
    save_player(house, *player);
    answer.set_summary(fmt::format("{} may join again.", player->name));
    return {};
}

Verdict replace_invite(House& house, v1::Managed& answer) {
    const std::string secret = wire::random_secret();
    const auto invite = house.runtime.replace_secret(secret);
    if (!invite) return not_allowed(invite.error());
    house.keys.secret = secret;
    answer.set_invite(*invite);
    answer.set_summary(
        "The invite has been replaced. The old one admits only players with a seat in an unfinished game.");
    return {};
}

Verdict carry_out(House& house, const Client& client, const v1::Manage& request, v1::Managed& answer) {
    switch (request.command_case()) {
        case v1::Manage::kHealth: answer.set_summary("ok"); return {};
        case v1::Manage::kListPlayers: list_players(house, answer); return {};
        case v1::Manage::kHandSeat: return hand_seat(house, request.hand_seat(), answer);
        case v1::Manage::kRemove: return remove_from_server(house, client, request.remove(), false, answer);
        case v1::Manage::kBan: return remove_from_server(house, client, request.ban(), true, answer);
        case v1::Manage::kUnban: return unban(house, request.unban(), answer);
        case v1::Manage::kReplaceInvite: return replace_invite(house, answer);
        case v1::Manage::COMMAND_NOT_SET: break;
    }
    return invalid("This server does not know that command.");
}

}  // namespace

Verdict manage(House& house, Client& client, const v1::Manage& request) {
    if (!client.manager) return not_allowed("Only someone who can read the server's data folder can manage it.");
    v1::ServerMessage message;
    if (auto verdict = carry_out(house, client, request, *message.mutable_managed()); !verdict) return verdict;
    if (!request.has_health() && !request.has_list_players()) house.runtime.log(message.managed().summary());
    house.outbox.answer(client, std::move(message));
    return {};
}

}  // namespace brawl::host
