#include "server/host/clients/management.hpp"

#include "server/host/clients/chat.hpp"
#include "server/host/clients/presence.hpp"
#include "server/host/lobby/guests.hpp"
#include "server/host/lobby/lifecycle.hpp"
#include "server/host/lobby/seating.hpp"
#include "server/host/storage/loading.hpp"
#include "shared/wire/invite.hpp"

namespace brawl::host {
namespace {

std::unexpected<v1::Refusal> no_such_player(PlayerId player) {
    return refuse_as(v1::Refusal::NOT_FOUND, fmt::format("No player {} has joined this server.", player));
}

/// Says what was done, to the manager and in the log.
Verdict report(Log& log, Request& request, const std::string& summary, v1::ServerMessage answer = {}) {
    log.write(summary);
    answer.mutable_managed()->set_summary(summary);
    request.reply(std::move(answer));
    return {};
}

void list_players(Context& context, v1::Managed& answer) {
    std::map<PlayerId, v1::Managed::Player*> listed;
    for (const auto& row : context.players.all()) {
        v1::Managed::Player*& player = listed[row.id];
        if (player == nullptr) player = answer.add_players();
        player->set_id(row.id);
        player->set_name(row.name);
        player->set_banned(row.banned);
        player->set_last_seen(row.last_seen);
    }
    for (const auto& [id, client] : context.clients.by_id) {
        if (listed.contains(client->player)) listed[client->player]->set_connected(true);
    }
    for (const auto& [id, game] : context.games.all()) {
        for (const auto& seat : game.saved().seats()) {
            if (!game.is_over() && !game.deleted && listed.contains(seat.info().player())) {
                listed[seat.info().player()]->add_games(id);
            }
        }
    }
}

Verdict hand_seat_in(Game& game, std::uint32_t seat_number, const store::PlayerRow& player, Log& log,
                     Request& request) {
    if (auto loaded = check_loaded(game); !loaded) return loaded;
    const auto seat = game.find_seat(seat_number);
    if (!seat) return invalid("There is no such seat.");
    if (game.is_over() || game.settings().ai_only()) return not_allowed("That game is over, or has AI seats only.");
    if (game.saved().seats_closed()) return not_allowed("That game's seats are closed.");
    if (game.seat_of(player.id)) return not_allowed(fmt::format("{} already has a seat in that game.", player.name));

    if (auto allowed = check_may_sit(game, player.id, std::nullopt); !allowed) return allowed;
    const v1::SeatInfo former = game.seat(*seat);
    if (Client* holder = game.client_of(former.player())) {
        send_away(*holder, "The server's host has handed your seat to another player.");
    }
    seat_player(game, *seat, player.id, player.name);
    if (game.saved().host() == former.player()) game.edit().set_host(player.id);
    if (Client* guest = game.client_of(player.id)) guest->send(bring_in(game, *guest));
    const std::string summary =
        former.name().empty()
            ? fmt::format("The server's host has handed a seat to {}.", player.name)
            : fmt::format("The server's host has handed the seat of {} to {}.", former.name(), player.name);
    announce(game, summary);
    return report(log, request, summary);
}

Verdict hand_seat(Context& context, Request& request, const v1::Manage::HandSeat& command) {
    const auto player = context.players.find(command.player());
    if (!player) return no_such_player(command.player());
    const auto found = context.games.find(command.game());
    if (!found) return std::unexpected(found.error());
    return load_then(context.services, request, {*found},
                     [&log = context.log, &game = **found, seat = command.seat(), player = *player](Request& loaded) {
                         return hand_seat_in(game, seat, player, log, loaded);
                     });
}

Verdict remove_from_loaded_games(Context& context, Request& request, PlayerId id, bool ban) {
    auto player = context.players.find(id);
    if (!player) return no_such_player(id);
    const std::string reason = ban ? "You are banned from this server." : "The server's host has removed you.";
    std::vector<Client*> connections;
    for (const auto& [connection, client] : context.clients.by_id) {
        if (client->player == id) connections.push_back(client.get());
    }
    for (Client* client : connections) client->hang_up(ban ? v1::Goodbye::BANNED : v1::Goodbye::OTHER, reason);
    for (Game* game : context.games.games_of(id)) {
        if (load(context.services, *game)) expel(*game, id, reason);
    }
    for (auto& [number, game] : context.games.all()) dismiss_guest(game, id);
    player->banned |= ban;
    context.players.save(*player);
    return report(context.log, request,
                  fmt::format("{} has been {}. To keep them out under a new identity, replace the invite.",
                              player->name, ban ? "banned" : "removed"));
}

Verdict remove_from_server(Context& context, Request& request, PlayerId id, bool ban) {
    if (id == request.client().player) return invalid("You cannot remove yourself.");
    return load_then(context.services, request, context.games.games_of(id), [&context, id, ban](Request& loaded) {
        return remove_from_loaded_games(context, loaded, id, ban);
    });
}

Verdict unban(Context& context, Request& request, PlayerId id) {
    auto player = context.players.find(id);
    if (!player) return no_such_player(id);
    player->banned = false;
    context.players.save(*player);
    return report(context.log, request, fmt::format("{} may join again.", player->name));
}

Verdict replace_invite(Context& context, Request& request) {
    const std::string secret = wire::random_secret();
    const auto invite = context.runtime.replace_secret(secret);
    if (!invite) return not_allowed(invite.error());
    context.keys.secret = secret;
    v1::ServerMessage answer;
    answer.mutable_managed()->set_invite(*invite);
    return report(context.log, request,
                  "The invite has been replaced. The old one admits only players with a seat in an unfinished game.",
                  std::move(answer));
}

void delete_games(GameCache& games, const v1::Manage::Games& command) {
    for (const GameId id : command.games()) {
        if (const auto found = games.find(id)) discard_game(**found, "The game has been deleted.");
    }
}

}  // namespace

Verdict manage(Context& context, Request& request, const v1::Manage& command) {
    if (!request.client().manager) {
        return not_allowed("Only someone who can read the server's data folder can manage it.");
    }
    v1::ServerMessage answer;
    switch (command.command_case()) {
        case v1::Manage::kHealth:
            answer.mutable_managed()->set_summary(context.services.low_on_room ? low_room_warning : "ok");
            break;
        case v1::Manage::kListPlayers: list_players(context, *answer.mutable_managed()); break;
        case v1::Manage::kHandSeat: return hand_seat(context, request, command.hand_seat());
        case v1::Manage::kRemove: return remove_from_server(context, request, command.remove(), false);
        case v1::Manage::kBan: return remove_from_server(context, request, command.ban(), true);
        case v1::Manage::kUnban: return unban(context, request, command.unban());
        case v1::Manage::kReplaceInvite: return replace_invite(context, request);
        case v1::Manage::kDeleteGames: delete_games(context.games, command.delete_games()); break;
        default: return invalid("This server does not know that command.");
    }
    request.reply(std::move(answer));
    return {};
}

}  // namespace brawl::host
