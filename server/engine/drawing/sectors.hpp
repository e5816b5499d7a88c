#pragma once

#include <memory>
#include <optional>

#include "shared/game/dice.hpp"
#include "shared/game/geometry.hpp"
#include "shared/game/ruleset.hpp"

namespace brawl::engine {

/// The shape of a layout. A star is drawn as a spot in a sector's own frame, and `place` puts it in the galaxy.
class Sectors {
public:
    virtual ~Sectors() = default;

    virtual Outline outline() const = 0;
    /// Nothing when this try fell outside the sector.
    virtual std::optional<Point> draw_spot(Dice& dice, bool home) const = 0;
    virtual Point place(Point spot, int sector) const = 0;
    virtual Point centre(int sector) const = 0;
    /// Whether `place` rounds, so that copies of two stars can differ in distance.
    virtual bool rounds() const = 0;
};

std::unique_ptr<Sectors> make_sectors(const GalaxyRules& rules, Layout layout, int seats, int stars_per_seat);

}  // namespace brawl::engine
