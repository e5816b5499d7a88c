#include "server/host/lobby/lobby_size.hpp"

#include "server/host/clients/chat.hpp"
#include "server/host/lobby/game_config.hpp"
#include "server/host/lobby/seating.hpp"

namespace brawl::host {
namespace {

/// Ready marks stay, since no one should have to say so again for each friend who comes.
bool add_seats(Game& game, int count) {
    // A host's own map has one seat for each of its homes.
    if (!game.settings().map_name().empty()) return false;
    v1::ChangeSettings changes;
    changes.set_seats(game.saved().seats_size() + count);
    auto config = with_galaxy_changes(config_of(game), changes);
    if (!config) return false;
    config->saved.set_seats_added(game.saved().seats_added() + count);
    game.edit() = std::move(config->saved);
    return true;
}

}  // namespace

Verdict make_room_for(Game& game, Client& client) {
    if (free_seat(game) || add_seats(game, 1)) return {};
    if (client.talk.spend(1, client.last_heard)) {
        announce(game, fmt::format("{} tried to join, but this galaxy has no more seats.", name_in(game, client)));
    }
    return not_allowed("This game has no seat for you, and its galaxy can have no more. Its host has been told.");
}

void give_up_added_seat(Game& game) {
    if (game.saved().seats_added() > 0) add_seats(game, -1);
}

}  // namespace brawl::host
