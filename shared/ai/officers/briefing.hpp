#pragma once

#include "shared/game/view.hpp"

namespace brawl::ai {

/// The view as an officer plans from it. The ships that have orders are on their way, and so are those that will
/// rally, which leaves at each star only what is idle. Ships that stay put by order still guard their star: they are a
/// fleet that lands there before any battle.
View briefing(const View& view, const Orders& given);

/// By star id: the new ships that will leave for a rally point under these orders.
std::vector<Ships> rallying_by_star(const View& view, const Orders& orders);

}  // namespace brawl::ai
