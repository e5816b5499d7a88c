#include <fmt/format.h>

#include "client/map/brush.hpp"
#include "client/map/odyssey/landmarks.hpp"
#include "client/map/odyssey/pictures.hpp"
#include "client/map/odyssey/terrain.hpp"
#include "client/map/star_map.hpp"
#include "client/session/words/wording.hpp"
#include "client/ui/frame.hpp"
#include "shared/game/odyssey/beacons.hpp"

// The map's terrain: nebulae, the Veil and its gates, and the spells that last.
namespace brawl::client {
namespace {

constexpr float zoom_for_nebula_names = 7;

void draw_veil_rim(const Brush& veil, float point) {
    const auto time = static_cast<float>(ui::ambient_time());
    veil.arc(1, 0, full_circle, ui::faded(lighter(aether_ink, 0.3F), 0.8F), 1.6F * point);
    constexpr int ticks = 96;
    for (int tick = 0; tick < ticks; ++tick) {
        const Brush spoke = veil.at({}, 1, full_circle * tick / ticks + time * 0.01F);
        spoke.line({{0.985F, 0}, {tick % 4 == 0 ? 0.95F : 0.97F, 0}}, ui::faded(aether_ink, 0.45F), 0);
    }
    for (int mote = 0; mote < 70; ++mote) {
        const float out = 0.1F + 0.84F * std::sqrt(scatter(mote, 1));
        const Vec at = veil.place(at_angle(full_circle * scatter(mote, 2) - time * 0.015F / out) * out);
        const Ink ink = ui::mixed(aether_ink, ui::ink::ore, scatter(mote, 3));
        veil.on.AddCircleFilled(at, 0.7F + scatter(mote, 4), ui::faded(ink, 0.2F + 0.4F * scatter(mote, 5)), 5);
    }
}

/// Where the race for the beacons stands.
void add_beacon_count(Label& label, const View& view) {
    const BeaconRules& rules = view.rules->beacons;
    if (!rules.enabled) return;
    if (view.turn < rules.first_turn) {
        label.words(fmt::format("beacons light in turn {}", rules.first_turn), ui::Font::small, ui::ink::muted);
    } else if (view.beacon_count.holders.empty()) {
        label.words(plural(count_length(*view.rules, view.space, view.turn), "hold {1} beacons for {0} turn to win",
                           "hold {1} beacons for {0} turns to win", beacons_to_win(*view.rules, view.space)),
                    ui::Font::small, ui::ink::text);
    } else {
        for (std::size_t number = 0; number < view.seats.size(); ++number) {
            const auto seat = static_cast<SeatId>(number);
            if (view.beacon_count.holders.contains(seat)) label.emblem(seat, ui::seat_ink(seat));
        }
        label.words(fmt::format("beacons held for {} of {} turns", view.beacon_count.turns,
                                count_length(*view.rules, view.space, view.turn - view.beacon_count.turns)),
                    ui::Font::label, ui::ink::warning);
    }
}

}  // namespace

void StarMap::draw_terrain(float range_opacity) {
    const View& shown = playback_.stars_view();
    const Space& space = shown.space;
    for (const Nebula& nebula : space.nebulae) draw_nebula_edge(camera, nebula, range_opacity * 0.8F);
    for (const Vision& vision : shown.empire.odyssey.visions) {
        if (vision.until < shown.turn) continue;
        const bool inside = space.in_veil(shown.stars[vision.star].position);
        draw_broken_ring(place_of(vision.star), (inside ? shown.rules->veil.scan : shown.rules->scan) * camera.zoom(),
                         48, 0.4F, ui::faded(aether_ink, 0.5F), 1.2F);
    }
    const Brush veil{ui::background(), camera.to_screen(space.veil_centre),
                     in_squares(space.veil_radius) * camera.zoom()};
    if (space.veil_radius > 0 && overlap(around(veil.centre, veil.radius), ui::screen())) {
        draw_veil_rim(veil, 1 / veil.radius);
    }
}

void StarMap::draw_gates(const MapNotes& notes) {
    const View& shown = playback_.stars_view();
    const auto is_at = [&](const Gate& gate, std::optional<StarId> id) {
        const StarView* star = id ? view().stars.find(*id) : nullptr;
        return star != nullptr && star->position == gate.star;
    };
    for (const Gate& gate : shown.space.gates) {
        const bool lit = notes.hovered.gate == gate.star || is_at(gate, notes.hovered.star) ||
                         std::ranges::any_of(notes.ringed, [&](StarId star) { return is_at(gate, star); });
        if (lit || std::ranges::count(gates_used_, gate.star) > 0) draw_gate_thread(camera, gate, lit ? 0.8F : 0.45F);
        for (const Point end : {gate.star, gate.mouth}) {
            const Vec centre = camera.to_screen(end);
            if (!ui::screen().grown(60).contains(centre)) continue;
            draw_gate(centre, radius(), lit || radius() >= radius_for_arches ? gate_letter(shown.space, gate) : "");
            placer_.take(around(centre, gate_radius(radius()) + 2));
            spots_.push_back({around(centre, gate_radius(radius())), {.gate = gate.star}});
        }
    }
    if (shown.space.veil_radius == 0) return;
    Label title;
    title.words("The Veil", ui::Font::strong, lighter(aether_ink, 0.3F));
    add_beacon_count(title, shown);
    const Vec top =
        camera.to_screen(Point{shown.space.veil_centre.x, shown.space.veil_centre.y - shown.space.veil_radius});
    const Vec foot = top - Vec{0, 12 + radius() * 0.5F};
    const Rect box{foot - Vec{title.size().x / 2, title.size().y}, foot + Vec{title.size().x / 2, 0}};
    title.draw(ui::background(), box.min);
    placer_.take(box);
    spots_.push_back({box, {.terrain = shown.space.veil_centre}});
}

void StarMap::draw_enchantments(const StarView& star, Vec centre) {
    const View& shown = playback_.stars_view();
    if (star.ward.amount > 0 && star.ward.until >= shown.turn) draw_ward(centre, radius());
    const auto watches = [&](const Vision& vision) { return vision.star == star.id && vision.until >= shown.turn; };
    if (std::ranges::any_of(shown.empire.odyssey.visions, watches)) {
        placer_.take(draw_spell_badge(centre, radius(), Spell::far_sight));
    }
    draw_find(placer_, centre, radius(), star.body.find);
}

void StarMap::label_nebulae() {
    if (camera.zoom() < zoom_for_nebula_names) return;
    const Vec size = ui::text_size("nebula", ui::Font::caption);
    for (const Nebula& nebula : view().space.nebulae) {
        const Vec centre = camera.to_screen(nebula.centre);
        const auto box = ui::screen().contains(centre) ? placer_.place(around(centre, 0), size) : std::nullopt;
        if (!box) continue;
        ui::draw_text(ui::background(), box->min, "nebula", ui::Font::caption,
                      ui::faded(lighter(nebula_ink(nebula), 0.55F), 0.8F));
        spots_.push_back({box->grown(6), {.terrain = nebula.centre}});
    }
}

}  // namespace brawl::client
