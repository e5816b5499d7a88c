#pragma once

#include <span>

#include "client/map/ship_art.hpp"

namespace brawl::client {

/// Where a design's hull carries its modules, slot by slot, in units of its radius.
inline std::span<const Vec> mounts_of(ShipLook::Body body) {
    static const std::vector<Vec> dart{{0.02F, 0}, {-0.45F, 0}};
    static const std::vector<Vec> cruiser{{0.28F, 0}, {-0.22F, -0.47F}, {-0.22F, 0.47F}, {-0.2F, 0}};
    static const std::vector<Vec> titan{{0.42F, 0},       {0.14F, -0.38F}, {0.14F, 0.38F}, {-0.05F, 0},
                                        {-0.47F, -0.53F}, {-0.47F, 0.53F}, {-0.4F, 0},     {-0.72F, 0}};
    return body == ShipLook::Body::dart ? dart : body == ShipLook::Body::cruiser ? cruiser : titan;
}

}  // namespace brawl::client
