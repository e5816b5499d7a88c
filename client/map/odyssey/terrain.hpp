#pragma once

#include "client/map/vectors.hpp"
#include "shared/game/space.hpp"

// The colours of nebulae and of the Veil, for the picture behind the map. Places are in squares.
namespace brawl::client {

Ink nebula_ink(const Nebula& nebula);
/// How far the glow of a nebula or of the Veil reaches, in its radii.
inline constexpr float terrain_reach = 1.4F;
/// Each is to be laid over what lies behind it, by its opacity.
Ink nebula_at(const Nebula& nebula, Vec place);
Ink veil_at(const Space& space, Vec place);

}  // namespace brawl::client
