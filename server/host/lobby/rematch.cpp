#include "server/host/lobby/rematch.hpp"

#include "server/host/clients/chat.hpp"
#include "server/host/clients/presence.hpp"
#include "server/host/lobby/going_back.hpp"
#include "server/host/lobby/lifecycle.hpp"
#include "server/host/lobby/seating.hpp"

namespace brawl::host {
namespace {

GameConfig config_of_rematch(const Game& game) {
    GameConfig config = config_of_sequel(game);
    config.saved.mutable_settings()->set_name(name_before_going_back(game.saved()));
    for (const auto& old : game.saved().seats()) {
        v1::SavedSeat& record = *config.saved.add_seats();
        record.set_discord_id(old.discord_id());
        record.set_chat_read(0);
        record.set_ai_people(old.ai_people());
        v1::SeatInfo& seat = *record.mutable_info();
        seat.set_player(old.info().player());
        if (seat.player() != 0) seat.set_name(old.info().name());
        seat.set_ai(old.info().ai());
        seat.set_team(old.info().team());
        seat.set_people(old.info().people());
    }
    return config;
}

}  // namespace

Verdict rematch(const GameServices& services, Game& game, Request& request) {
    const Client& client = request.client();
    if (!game.is_over()) return not_allowed("The game is not over yet.");
    if (!game.settings().challenge().empty()) return not_allowed("A challenge has no rematch. Start it again.");
    if (!game.seat_of(client.player) && !game.settings().ai_only()) {
        return not_allowed("Only those who played can ask for a rematch.");
    }
    if (const GameId next = rematch_for(services.games, game, client.player); next != 0) {
        v1::EnterGame message;
        message.set_game(next);
        return enter_game(services, request, message);
    }
    if (auto room = check_room(services, client); !room) return room;
    announce(game, fmt::format("{} has opened a rematch.", name_in(game, client)));
    const GameId next = open_lobby(services.games, request, config_of_rematch(game)).id();
    game.edit().set_rematch(next);
    return {};
}

GameId rematch_for(GameCache& games, const Game& game, PlayerId player) {
    const Game* next = games.in_memory(game.saved().rematch());
    return next != nullptr && !next->is_over() && (next->in_lobby() || next->seat_of(player)) ? next->id() : 0;
}

void update_rematch_offers(GameCache& games, const Game& game) {
    if (Game* next = games.in_memory(game.saved().rematch())) next->rematch_of = game.id();
    if (Game* before = games.in_memory(game.rematch_of)) before->mark_for_update();
}

}  // namespace brawl::host
