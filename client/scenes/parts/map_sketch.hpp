#pragma once

#include "client/ui/theme.hpp"
#include "shared/game/map.hpp"

namespace brawl::client {

/// A small picture of a whole map, in the open panel.
void sketch_map(const Map& map, ui::Rect box);

}  // namespace brawl::client
