#pragma once

#include <string>

#include "shared/game/view.hpp"

namespace brawl::ai {

/// The scripted opponent of the rules page.
Orders classic_orders(const View& view, std::string& memory);

}  // namespace brawl::ai
