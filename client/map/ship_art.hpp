#pragma once

#include "client/map/vectors.hpp"
#include "client/ui/draw.hpp"
#include "shared/game/view.hpp"

// Ships drawn in full, from above. `ui::draw_ship` is the glyph that stands for a class in a line of text.
namespace brawl::client {

/// What a module looks like. It follows from its figures, so that a host's own modules have a look too.
enum class Part : std::uint8_t { gun, cannon, prism, lance, harpoon, shield, eye, sail, plate, stone, pod, drive, bay };
Part part_of(const Fitting& fitting);

struct ShipLook {
    enum class Body : std::uint8_t { raider, escort, fortress, dart, cruiser, titan, creature };

    Body body = Body::raider;
    /// Ore gives it a bright core.
    bool cored = false;
    /// A design's hull has a sharp prow for the attack class, and a broad one for the defence class.
    bool defends = false;
    std::vector<Part> parts;

    /// Its length beside that of the ruleset's ships.
    float bulk() const;
    bool operator==(const ShipLook&) const = default;
};

ShipLook look_of(const ShipType& stock);
/// It may be unfinished, but its hull and modules must be in the ruleset.
ShipLook look_of(const Ruleset& rules, const Blueprint& blueprint);
/// For a place in this owner's `Ships`: a ship of the ruleset's, a design or the guardian.
ShipLook look_of(const View& view, std::optional<SeatId> owner, ShipTypeIndex type);

/// The type that stands for these ships: the dearest design among them, or else the type with most spent on it.
ShipTypeIndex flagship_of(const Roster& roster, const Ships& ships);

struct ShipPose {
    /// A unit vector.
    Vec heading{1, 0};
    float opacity = 1;
    /// The length of its engines' flames: 0 is none, and 1 reaches half a radius past the stern.
    float thrust = 0.6F;
    /// From 0 to 1: how far it has burnt out.
    float wrecked = 0;
    /// In seconds, for what flickers or sways.
    float time = 0;
};

/// It fills the circle of this radius, at any size, in the seat's colour and with its emblem.
void draw_ship_art(ui::Canvas& on, Vec centre, float radius, const ShipLook& look, std::optional<SeatId> seat,
                   const ShipPose& pose = {});

}  // namespace brawl::client
