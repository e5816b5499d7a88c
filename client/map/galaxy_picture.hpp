#pragma once

#include "client/map/backdrop.hpp"
#include "client/map/galaxy_sketch.hpp"

namespace brawl::client {

/// A whole galaxy in a small box, as the map would show it from afar. The window must be open.
class GalaxyPicture {
public:
    explicit GalaxyPicture(GalaxySketch sketch);
    void draw(ui::Canvas& on, Rect box) const;

private:
    GalaxySketch sketch_;
    Backdrop backdrop_{260};
};

}  // namespace brawl::client
