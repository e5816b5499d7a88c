#pragma once

#include "client/map/stamps.hpp"
#include "client/ui/picture.hpp"

namespace brawl::client {

/// The radius of the ring round a star, at this many points to a square.
float star_radius(float zoom);

/// Draws suns. Each colour has its own size and rays, so that none is told by colour alone.
class StarPainter {
public:
    StarPainter();

    /// `radius` is that of the star's ring. Suns drawn in a row cost one draw call.
    void draw(ui::Canvas& on, Vec centre, float radius, Colour colour, float opacity = 1) const;
    /// A soft disc of any colour, in the same draw call as suns.
    void halo(ui::Canvas& on, Vec centre, float radius, Ink colour) const;

private:
    void draw_cell(ui::Canvas& on, Rect box, std::size_t cell, Ink tint) const;

    ui::Picture suns_;
};

/// The marks at a star's shoulders: a gem for a mine, a spark for a relic.
void draw_body_marks(ui::Canvas& on, Vec centre, float radius, const StarBody& body, float opacity = 1,
                     Stamps* stamps = nullptr);
void draw_gem(ui::Canvas& on, Vec centre, float radius, Ink colour);

}  // namespace brawl::client
