#pragma once

#include <string>

#include "shared/game/view.hpp"

namespace brawl::ai {

/// The scripted opponent.
Orders classic_orders(const View& view, std::string& memory);

}  // namespace brawl::ai
