#include "client/map/ship_art.hpp"

#include "client/map/odyssey/creature.hpp"
#include "client/map/odyssey/mounts.hpp"
#include "client/map/odyssey/parts.hpp"

namespace brawl::client {
namespace {

using Body = ShipLook::Body;

/// Below this radius, lines and markings would only muddy a ship.
constexpr float radius_for_detail = 14;
/// Below this one the ruleset's ships, which come by the hundred, keep only their outlines.
constexpr float radius_for_plates = 11;
/// From this one up, plates have seams and a bright edge.
constexpr float radius_for_seams = 30;

/// Paints hulls, which are alike on both sides and lit from the top of the screen.
struct Shipwright {
    Brush brush;
    const ShipPose& pose;
    std::optional<SeatId> seat;
    /// A ship that is built with ore has a white hull, to tell it from its plain twin.
    bool white_hull = false;

    Ink burnt(Ink ink) const { return ui::mixed(ink, ui::rgb(0x3d465c), 0.85F * pose.wrecked); }
    Ink livery() const { return ui::seat_ink(seat); }
    Ink metal() const {
        if (white_hull) return ui::mixed(ui::ink::white, livery(), brush.radius < radius_for_detail ? 0.3F : 0);
        return ui::mixed(ui::rgb(0xa3aec6), livery(), brush.radius < radius_for_detail ? 0.6F : 0.2F);
    }
    Ink frame() const { return ui::mixed(ui::rgb(0x46516b), livery(), 0.15F); }

    void seams(const Brush& side, Brush::Corners corners, bool shaded) const {
        const Vec* corner = corners.begin();
        for (const float share : {0.35F, 0.68F}) {
            side.line({between(corner[1], corner[2], share), between(corner[0], corners.end()[-1], share)},
                      ui::rgb(0x0a101c, 80), 0);
        }
        side.line({corner[0], corner[1], corner[2]},
                  ui::faded(ui::ink::white, (shaded ? 0.14F : 0.45F) * (1 - pose.wrecked)), 0);
    }

    /// A piece of the side where y is positive, and its twin.
    void plate(Brush::Corners corners, Ink ink) const {
        for (const Brush& side : brush.both_sides()) {
            const bool shaded = side.flip * (side.heading.x < 0 ? -1 : 1) > 0;
            const Ink lit = shaded ? darker(ink, 0.27F) : ink;
            if (brush.radius < radius_for_detail) {
                side.fill(corners, burnt(lighter(lit, 0.15F)));
                continue;
            }
            side.line(corners, ui::rgb(0x0a101c, 200), 0.03F, true);
            side.fill(corners, burnt(darker(lit, 0.28F)), burnt(lighter(lit, 0.12F)));
            if (brush.radius >= radius_for_seams) seams(side, corners, shaded);
        }
    }

    /// With its twin, unless it is on the keel.
    void engine(Vec nozzle, float width) const {
        const float flame = pose.thrust * (1 - pose.wrecked) *
                            (0.5F + 0.06F * std::sin(pose.time * 31 + brush.centre.y + nozzle.y * 9));
        for (const Brush& side : brush.both_sides()) {
            const Brush jet = side.at(nozzle);
            if (flame > 0) {
                if (brush.radius >= radius_for_detail) jet.glow({-0.08F, 0}, width * 3.4F, ui::faded(livery(), 0.6F));
                jet.fill({{0, -width}, {-flame - 0.1F, 0}, {0, width}}, ui::faded(livery(), 0.2F),
                         lighter(livery(), 0.9F));
            }
            jet.fill({{0.3F, -width * 0.8F}, {0, -width * 1.15F}, {0, width * 1.15F}, {0.3F, width * 0.8F}},
                     burnt(frame()));
            if (nozzle.y == 0) return;
        }
    }

    void canopy(float x, float length) const {
        if (brush.radius < radius_for_detail) return;
        brush.oval({x, 0}, {length, length * 0.42F}, ui::rgb(0x0c1830));
        brush.oval({x + length * 0.2F, 0}, {length * 0.55F, length * 0.2F}, burnt(ui::rgb(0x9fe4ff)));
    }

    void marking(Vec spot, float size) const {
        if (!seat || size * brush.radius < 1.6F) return;
        brush.disc(spot, size * 1.5F, ui::rgb(0x101726));
        ui::draw_emblem(brush.on, brush.place(spot), size * brush.radius, *seat,
                        ui::faded(burnt(lighter(livery(), 0.3F)), brush.opacity));
    }

    void miniature(Body body) const {
        const Ink paint = burnt(livery());
        if (pose.thrust > 0 && pose.wrecked == 0)
            brush.fill({{-0.4F, -0.2F}, {-1.15F, 0}, {-0.4F, 0.2F}}, lighter(paint, 0.8F));
        if (body == Body::raider) {
            brush.fill({{0.5F, 0}, {-0.75F, 0.8F}, {-0.75F, -0.8F}}, darker(paint, 0.15F));
            brush.fill({{1, 0}, {-0.5F, 0.24F}, {-0.5F, -0.24F}}, burnt(lighter(livery(), 0.6F)));
        } else {
            brush.fill({{0.88F, 0}, {0.35F, 0.72F}, {-0.6F, 0.6F}, {-0.6F, -0.6F}, {0.35F, -0.72F}},
                       darker(paint, 0.15F));
            brush.fill({{0.45F, 0}, {-0.5F, 0.32F}, {-0.5F, -0.32F}}, burnt(lighter(livery(), 0.6F)));
        }
    }

    void raider() const {
        if (brush.radius < radius_for_plates) return miniature(Body::raider);
        engine({-0.68F, 0.15F}, 0.085F);
        plate({{0.42F, 0.5F}, {-0.5F, 0.47F}, {-0.5F, 0.56F}, {0.2F, 0.56F}}, metal());
        plate({{0.35F, 0.1F}, {-0.55F, 0.76F}, {-0.85F, 0.8F}, {-0.45F, 0.1F}}, livery());
        plate({{1, 0}, {0.35F, 0.17F}, {-0.4F, 0.23F}, {-0.62F, 0}}, metal());
        canopy(0.35F, 0.2F);
        marking({-0.2F, 0}, 0.11F);
    }

    void escort() const {
        if (brush.radius < radius_for_plates) return miniature(Body::escort);
        engine({-0.7F, 0.26F}, 0.11F);
        plate({{0.45F, 0}, {0.3F, 0.5F}, {-0.45F, 0.5F}, {-0.45F, 0}}, frame());
        plate({{0.15F, 0.42F}, {0.05F, 0.66F}, {-0.5F, 0.62F}, {-0.6F, 0.42F}}, livery());
        plate({{0.5F, 0}, {0.3F, 0.3F}, {-0.45F, 0.33F}, {-0.62F, 0}}, metal());
        plate({{0.88F, 0}, {0.7F, 0.42F}, {0.28F, 0.78F}, {0.3F, 0.42F}, {0.48F, 0}}, livery());
        canopy(0.22F, 0.15F);
        marking({-0.2F, 0}, 0.13F);
    }

    void fortress() const {
        for (int arm = 0; arm < 3; ++arm) {
            const Shipwright part{brush.at({}, 1, full_circle * arm / 3), pose, seat};
            part.plate({{1, 0}, {1, 0.06F}, {0.3F, 0.09F}, {0.3F, 0}}, metal());
            part.plate({{-0.92F, 0}, {-0.8F, 0.42F}, {-0.45F, 0.3F}, {-0.45F, 0}}, livery());
        }
        brush.ring({}, 0.62F, burnt(frame()), 0.14F);
        plate({{0.48F, 0}, {0.24F, 0.42F}, {-0.24F, 0.42F}, {-0.48F, 0}}, metal());
        marking({}, 0.17F);
    }

    void prow(float tip, float half_width, bool defends) const {
        if (!defends) {
            return plate(
                {{tip, 0}, {tip - 0.42F, half_width * 0.6F}, {tip - 0.55F, half_width * 0.5F}, {tip - 0.4F, 0}},
                livery());
        }
        plate({{tip - 0.06F, 0},
               {tip - 0.16F, half_width * 0.75F},
               {tip - 0.48F, half_width * 1.3F},
               {tip - 0.42F, half_width * 0.6F},
               {tip - 0.33F, 0}},
              livery());
    }

    void dart(bool defends) const {
        engine({-0.75F, 0}, 0.14F);
        plate({{0.1F, 0.2F}, {-0.2F, 0.62F}, {-0.95F, 0.66F}, {-0.55F, 0.2F}}, livery());
        plate({{0.8F, 0}, {0.3F, 0.3F}, {-0.45F, 0.33F}, {-0.7F, 0.15F}, {-0.7F, 0}}, metal());
        prow(1, 0.42F, defends);
        marking({-0.5F, 0}, 0.09F);
    }

    void cruiser(bool defends) const {
        engine({-0.88F, 0}, 0.1F);
        engine({-0.78F, 0.46F}, 0.08F);
        plate({{0.15F, 0}, {-0.1F, 0.45F}, {-0.5F, 0.45F}, {-0.6F, 0}}, frame());
        plate({{0.35F, 0.46F}, {0.05F, 0.66F}, {-0.66F, 0.63F}, {-0.66F, 0.31F}, {0.05F, 0.29F}}, livery());
        plate({{0.8F, 0}, {0.55F, 0.21F}, {-0.1F, 0.25F}, {-0.75F, 0.19F}, {-0.8F, 0}}, metal());
        prow(1.02F, 0.34F, defends);
        canopy(-0.1F, 0.12F);
        marking({-0.55F, 0}, 0.085F);
    }

    void titan(bool defends) const {
        engine({-0.95F, 0.13F}, 0.075F);
        engine({-0.88F, 0.52F}, 0.075F);
        plate({{0.55F, 0}, {0.3F, 0.4F}, {-0.4F, 0.6F}, {-0.72F, 0.4F}, {-0.72F, 0}}, frame());
        plate({{-0.02F, 0.6F}, {-0.35F, 0.75F}, {-0.8F, 0.68F}, {-0.76F, 0.33F}, {-0.2F, 0.33F}}, livery());
        plate({{0.62F, 0.3F}, {0.22F, 0.55F}, {-0.12F, 0.52F}, {-0.12F, 0.22F}, {0.4F, 0.2F}}, livery());
        plate({{0.85F, 0}, {0.62F, 0.17F}, {-0.3F, 0.23F}, {-0.82F, 0.23F}, {-0.88F, 0}}, metal());
        prow(1.08F, 0.34F, defends);
        canopy(-0.36F, 0.1F);
        marking({-0.66F, 0}, 0.07F);
    }
};

void fit_parts(const Brush& brush, const ShipLook& look) {
    const std::span<const Vec> mounts = mounts_of(look.body);
    const float size = look.body == Body::dart ? 0.33F : look.body == Body::cruiser ? 0.22F : 0.165F;
    for (std::size_t slot = 0; slot < std::min(look.parts.size(), mounts.size()); ++slot) {
        paint_part(brush.at(mounts[slot], size), look.parts[slot]);
    }
}

}  // namespace

float ShipLook::bulk() const {
    switch (body) {
        case Body::dart: return 0.9F;
        case Body::fortress: return 1.25F;
        case Body::cruiser: return 1.4F;
        case Body::titan: return 2;
        case Body::creature: return 5;
        default: return 1;
    }
}

ShipLook look_of(const ShipType& stock) {
    static constexpr std::array bodies{Body::raider, Body::escort, Body::fortress};
    return {.body = bodies[index(stock.ship_class)], .cored = stock.ore_tons > 0};
}

ShipLook look_of(const Ruleset& rules, const Blueprint& blueprint) {
    const int slots = rules.designs.hulls[blueprint.hull].slots;
    ShipLook look{.body = slots <= 2   ? Body::dart
                          : slots <= 4 ? Body::cruiser
                                       : Body::titan,
                  .defends = blueprint.ship_class == ShipClass::defence};
    for (const CardId module : blueprint.modules) look.parts.push_back(part_of(rules.discoveries[module].fitting));
    return look;
}

ShipLook look_of(const View& view, std::optional<SeatId> owner, ShipTypeIndex type) {
    const Ruleset& rules = *view.rules;
    if (type < rules.ships.size()) return look_of(rules.ships[type]);
    if (!owner) return {.body = Body::creature};
    const std::size_t number = type - rules.ships.size();
    if (const auto& own = view.empire.odyssey.designs; owner == view.seat && number < own.size()) {
        return look_of(rules, own[number].blueprint);
    }
    const auto& seen = view[*owner].designs;
    return number < seen.size() && seen[number] ? look_of(rules, seen[number]->blueprint)
                                                : ShipLook{.body = Body::cruiser};
}

ShipTypeIndex flagship_of(const Roster& roster, const Ships& ships) {
    const auto claim = [&](ShipTypeIndex type) {
        const bool designed = ships[type] > 0 && type >= roster.rules().ships.size();
        return std::pair(designed, std::int64_t{roster[type].cost} * (designed ? 1 : ships[type]));
    };
    ShipTypeIndex best = 0;
    for (ShipTypeIndex type = 1; type < max_ship_types; ++type) {
        if (claim(type) > claim(best)) best = type;
    }
    return best;
}

void draw_ship_art(ui::Canvas& on, Vec centre, float radius, const ShipLook& look, std::optional<SeatId> seat,
                   const ShipPose& pose) {
    const Brush brush{on, centre, radius, pose.opacity, pose.heading};
    const Shipwright wright{brush, pose, seat, look.cored};
    switch (look.body) {
        case Body::raider: wright.raider(); break;
        case Body::escort: wright.escort(); break;
        case Body::fortress: wright.fortress(); break;
        case Body::dart: wright.dart(look.defends); break;
        case Body::cruiser: wright.cruiser(look.defends); break;
        case Body::titan: wright.titan(look.defends); break;
        case Body::creature: return paint_swimming_guardian(brush, pose.time, pose.wrecked);
    }
    const Brush lights = brush.faded(1 - pose.wrecked);
    if (pose.wrecked < 1) fit_parts(lights, look);
    if (!look.cored || pose.wrecked == 1) return;
    for (const Brush& side : lights.both_sides()) {
        if (radius >= radius_for_detail) side.glow({-0.28F, 0.45F}, 0.4F, ui::faded(ui::ink::ore, 0.7F));
        side.fill({{-0.02F, 0.42F}, {-0.3F, 0.58F}, {-0.52F, 0.5F}, {-0.28F, 0.33F}}, ui::ink::ore, ui::ink::white);
    }
}

}  // namespace brawl::client
