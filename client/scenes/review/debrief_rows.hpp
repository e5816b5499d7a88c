#pragma once

#include "client/session/review/debrief.hpp"

namespace brawl::client {

/// In the open panel. `personal`: it is a player's own. Gives the moment that they want to see, if any.
std::optional<Moment> draw_debrief(const Debrief& debrief, bool personal);

/// Over a replay that shows the moment.
void draw_moment_caption(const Moment& moment, float centre, float top);

}  // namespace brawl::client
