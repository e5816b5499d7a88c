#include "client/map/odyssey/landmarks.hpp"

#include "client/map/odyssey/creature.hpp"
#include "client/map/odyssey/motifs.hpp"
#include "client/map/odyssey/pictures.hpp"
#include "client/map/odyssey/terrain.hpp"
#include "client/ui/frame.hpp"

namespace brawl::client {
namespace {

float map_time() {
    return static_cast<float>(ui::ambient_time());
}

void paint_arch(const Brush& arch) {
    arch.glow({}, 1.9F, ui::faded(aether_ink, 0.4F));
    arch.disc({}, 1, ui::rgb(0x1c0f3c, 200));
    paint_whirl(arch.at({}, 0.95F, -0.35F * map_time()), 5, ui::faded(aether_ink, 0.35F), 0.08F);
    for (int stone = 0; stone < 6; ++stone) {
        const Brush piece = arch.at({}, 1, full_circle * (stone + 0.5F) / 6);
        piece.arc(1, 0.12F, full_circle / 6 - 0.12F, aether_ink, 0.12F);
        piece.fill({{0.88F, 0}, {1.02F, 0.1F}, {1.3F, 0}, {1.02F, -0.1F}}, lighter(aether_ink, 0.7F));
    }
}

}  // namespace

std::string gate_letter(const Space& space, const Gate& gate) {
    return {static_cast<char>('A' + (&gate - space.gates.data()))};
}

float gate_radius(float radius) {
    return radius + std::min(radius * 0.2F + 4, radius * 0.5F);
}

void draw_gate(Vec centre, float radius, std::string_view letter) {
    const Brush arch{ui::background(), centre, gate_radius(radius)};
    if (radius < radius_for_arches) {
        arch.ring({}, 1, aether_ink, 0.16F);
    } else {
        paint_arch(arch);
    }
    if (letter.empty()) return;
    const Brush badge{arch.on, centre + Vec{0.7F, 0.7F} * (arch.radius + 4), 7.5F};
    badge.disc({}, 1, ui::rgb(0x2c1858));
    badge.ring({}, 1, aether_ink, 0);
    ui::draw_text(arch.on, badge.centre, letter, ui::Font::caption, ui::ink::white, ui::anchor::centre);
}

void draw_gate_thread(const Camera& camera, const Gate& gate, float opacity) {
    const Vec from = camera.to_screen(gate.star);
    const Vec to = camera.to_screen(gate.mouth);
    // It bows, so that it is never taken for a flight.
    const Vec pull = between(from, to, 0.5F) + sideways(to - from) * (gate.star.y < gate.mouth.y ? -0.22F : 0.22F);
    const int beads = std::min(400, static_cast<int>(length_of(to - from) / 9));
    for (int bead = 1; bead < beads; ++bead) {
        const float share = static_cast<float>(bead) / beads;
        const Vec at = between(between(from, pull, share), between(pull, to, share), share);
        ui::background().AddCircleFilled(at, 1.4F, ui::faded(aether_ink, opacity), 5);
    }
}

void draw_nebula_edge(const Camera& camera, const Nebula& nebula, float opacity) {
    const Vec centre = camera.to_screen(nebula.centre);
    const float radius = in_squares(nebula.radius) * camera.zoom();
    if (!overlap(around(centre, radius), ui::screen())) return;
    const Ink ink = ui::faded(lighter(nebula_ink(nebula), 0.5F), opacity);
    const int dots = std::min(240, static_cast<int>(radius * 0.7F));
    for (int each = 0; each < dots; ++each) {
        const Vec at = centre + at_angle(full_circle * each / dots) * radius;
        ui::background().AddRectFilled(at, at + Vec{1.5F, 1.5F}, ink);
    }
}

void draw_veil_star(const View& view, const StarView& star, Vec centre, float radius, float opacity) {
    if (star.body.landmark == Landmark::beacon) {
        return draw_beacon_mark(ui::background(), centre, radius * 0.88F + 1, star.owner,
                                view.turn >= view.rules->beacons.first_turn, opacity);
    }
    const Brush well{ui::background(), centre, radius, opacity};
    constexpr Ink water = ui::rgb(0x8fe6ff);
    well.glow({}, 1.4F, ui::faded(water, 0.55F));
    paint_whirl(well.at({}, 0.75F, -0.5F * map_time()), 4, ui::faded(water, 0.8F), 0.09F);
    well.disc({}, 0.27F, lighter(water, 0.7F));
    well.disc({}, 0.17F, ui::rgb(0x2c1858));
}

void draw_find(LabelPlacer& placer, Vec centre, float radius, Find find) {
    if (find == Find::none) return;
    if (find == Find::guardian) return paint_coiled_guardian({ui::background(), centre, radius + 2}, map_time());
    const float size = 3 + radius * 0.33F;
    const Vec spot = centre - Vec{0.8F, 0.6F} * (radius + size * 0.6F);
    draw_find_mark(ui::background(), spot, size, find);
    placer.take(around(spot, size));
}

void draw_ward(Vec centre, float radius) {
    // In violet it would be taken for a gate.
    paint_ward({ui::background(), centre, radius * 1.1F + 3}, ui::ink::ore);
}

Rect draw_spell_badge(Vec centre, float radius, Spell spell, int rank) {
    const Brush badge{ui::background(), centre + Vec{23.0F * rank, -radius - 12}, 11};
    badge.glow({}, 1.8F, ui::faded(aether_ink, 0.5F));
    badge.disc({}, 1, ui::rgb(0x1c0f3c));
    badge.ring({}, 1, aether_ink, 0);
    paint_motif(badge.at({}, 0.8F), spell, aether_ink);
    return around(badge.centre, badge.radius);
}

float reach_of(const StarBody& body, float radius) {
    if (body.find == Find::guardian) return (radius + 2) * guardian_coil * 0.85F;
    return body.landmark == Landmark::gate ? gate_radius(radius) + 2 : radius;
}

}  // namespace brawl::client
