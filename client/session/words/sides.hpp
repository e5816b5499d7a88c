#pragma once

#include "client/session/words/news.hpp"

// A team or an alliance wins by the stars of all its seats together.
namespace brawl::client {

/// Each team, alliance and lone seat, once.
std::vector<SeatSet> sides_of(const View& view);
/// Those of the seat and its allies.
int stars_with_allies(const View& view, SeatId seat);
SeatId first_of(SeatSet side);
/// Whether the seat's side has four fifths of the stars that win.
bool nears_victory(const View& view, SeatId seat);

/// A line for each rival side that nears victory.
std::vector<NewsItem> victory_warnings(const View& view, const SeatNames& names);
/// The stars that the seat's allies have lost since the turn before. A view does not hold their battles.
void add_allies_losses(const View& before, const View& now, const SeatNames& names, std::vector<NewsItem>& news);

}  // namespace brawl::client
