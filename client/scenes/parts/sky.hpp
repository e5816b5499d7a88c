#pragma once

#include "client/map/art/scenery.hpp"
#include "client/map/art/spiral.hpp"

namespace brawl::client {

/// The menus' backdrop: a spiral galaxy with two fleets that fight over it. It stands still, so the client can rest.
class Sky {
public:
    /// Below a `brightness` of 1 it lies behind panels, and has no fleets.
    void draw(float brightness) const;

private:
    void draw_skirmish() const;

    Vista vista_{SkyLook{}};
    Spiral spiral_;
    Planet world_{12, 560};
    Lights lights_;
};

}  // namespace brawl::client
