#pragma once

#include "server/host/core/game.hpp"
#include "shared/ai/bot.hpp"
#include "shared/game/cast.hpp"

// Which rival takes which AI seat.
namespace brawl::host {

/// By seat, for a lobby: who will play it if it stays free, and null if a player has it. It follows from the game's
/// seed and the seats' choices. No two are the same unless asked for, and their peoples differ as far as they can.
std::vector<const Character*> cast_of(const v1::SavedGame& game);

/// In a running game: gives each nameless AI seat a rival of the seat's people, and its name: "Captain Vex".
void cast_free_seats(Game& game, const engine::GameState& state);

/// The bot that plays a seat while no player does.
ai::BotSpec bot_of(const v1::SeatInfo& seat);

/// Such a seat knows neither pacts nor pings.
bool is_scripted(const v1::SeatInfo& seat);

}  // namespace brawl::host
