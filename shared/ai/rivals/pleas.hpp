#pragma once

#include "shared/ai/model/board.hpp"
#include "shared/ai/rivals/attitude.hpp"
#include "shared/ai/style.hpp"

// A ping from a team mate or ally: at a star that the bot may attack it asks for that, and at a friend's for defence.
namespace brawl::ai {

/// Notes the ping in the bot's memory, in place of any before it. Its next `think` leaves the response there.
void hear_plea(const View& view, SeatId from, StarId star, std::string& memory);

/// This turn's moves for the plea, if there is one. It has first call on the ships that the bot's own stars can spare,
/// and takes them off the board. A plea is dropped once it is met, refused or old.
std::vector<Move> heed_plea(const View& view, Board& board, const Style& style, const Temper& temper,
                            Relations& relations);

}  // namespace brawl::ai
