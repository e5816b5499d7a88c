#pragma once

#include "shared/game/view.hpp"

namespace brawl::client {

/// The ships in sight that a rival could have at its star by the combat of turn `arrival`, beside those there now: its
/// fleets that are heading straight there, and the ships at its other stars if they leave in turn `alerted`, the first
/// that it plans with the attack in view. None for a neutral star.
Ships visible_help(const View& view, const StarView& target, Turn alerted, Turn arrival);

}  // namespace brawl::client
