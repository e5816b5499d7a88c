#pragma once

#include "server/host/core/game.hpp"

// What passes between the players and the AI seats beside orders.
namespace brawl::host {

/// When a turn has begun: notes first contacts, and has the rivals answer and remark. `offers` stood in the turn
/// before.
void let_rivals_speak(Game& game, const std::vector<Offer>& offers);

/// Adds a seat's contacts, and the attitudes to it.
void describe_rivals(const Game& game, SeatId seat, v1::TurnView& turn);

/// The AI seats that are this seat's team mates or ally.
SeatSet ai_allies_of(const Game& game, SeatId seat);

/// Puts a ping to these AI seats, which think again.
void plead(Game& game, SeatId from, SeatSet to, Point place, bool addressed);
/// The bot's memory for this turn's thinking, with any ping that it has had.
std::string memory_with_plea(const Game& game, SeatId seat);
/// Once the bot has moved.
void answer_plea(Game& game, SeatId seat);

}  // namespace brawl::host
