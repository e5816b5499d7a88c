#include "client/map/star_map.hpp"

#include <deque>

#include "client/map/emphasis.hpp"
#include "client/map/odyssey/landmarks.hpp"
#include "client/map/odyssey/motifs.hpp"
#include "client/map/odyssey/pictures.hpp"
#include "client/session/planning/threats.hpp"
#include "client/ui/frame.hpp"

namespace brawl::client {
namespace {

/// Labels are placed this far past the screen, so that none jumps as it comes into sight.
constexpr float label_margin = 140;

/// The caller's tags may be the only way to click an order, so they look far for room.
constexpr float farthest_own_tag = 108;

/// A player's first sight of the map is close enough to read, even if some stars are left out.
constexpr float readable_zoom = 13;

void extend(std::optional<Rect>& whole, Rect box) {
    whole = whole ? Rect{spanning(whole->min, box.min).min, spanning(whole->max, box.max).max} : box;
}

bool is_flashing(const Playback& playback) {
    return playback.flash_age() < 1 && !ui::reduced_motion();
}

/// The parts of these arcs that lie outside the Veil, where distance gives no range.
std::vector<Arc> outside_veil(const std::vector<Arc>& arcs, float radius, const Space& space) {
    if (space.veil_radius == 0) return arcs;
    constexpr float step = 0.02F;
    std::vector<Arc> parts;
    for (const Arc& arc : arcs) {
        bool open = false;
        for (int piece = 0; arc.from + step * piece < arc.to; ++piece) {
            const float from = arc.from + step * piece;
            const bool was_open = std::exchange(open, !space.in_veil(to_point(arc.centre + at_angle(from) * radius)));
            if (open && !was_open) parts.push_back({arc.centre, from});
            if (open) parts.back().to = std::min(arc.to, from + step);
        }
    }
    return parts;
}

/// All of a challenge's stars, in squares. With the Veil beside them they need some of the camera's margin too.
Rect stage_of(const View& view) {
    if (view.stars.empty()) return {{0, 0}, in_squares(view.outline.size)};
    Rect stage = around(in_squares(view.stars.begin()->position), 0);
    const auto add = [&](Point place) {
        stage = {spanning(stage.min, in_squares(place)).min, spanning(stage.max, in_squares(place)).max};
    };
    for (const StarView& star : view.stars) add(star.position);
    for (const Gate& gate : view.space.gates) add(gate.mouth);
    return stage.grown(view.space.veil_radius > 0 ? -1.5F : 2.5F);
}

}  // namespace

void StarMap::show(ViewPtr view, std::span<const Move> launched) {
    playback_.show(std::move(view), launched);
    if (!playback_.playing()) ground_turn_ = 0;
    largest_force_ = largest_force(*playback_.view());
    in_news_ = stars_in_news(*playback_.view());
    std::erase_if(asides_, [](const auto& aside) { return length_of(aside.second) < 1; });
}

void StarMap::set_sky(const SkyLook& look) {
    if (std::exchange(sky_, look) != look) ground_turn_ = 0;
}

void StarMap::update(Rect window, bool hold) {
    camera.update(extent_of(view().space, view().outline), window);
    if (!std::exchange(framed_, true)) {
        frame_first_sight();
        camera.settle();
    }
    playback_.advance(ui::reduced_motion() && playback_.gliding() ? 1 : ui::frame_seconds(), hold);
    if (playback_.playing() || is_flashing(playback_)) ui::request_frame();
    const View& shown = playback_.stars_view();
    if (std::exchange(ground_turn_, shown.turn) == shown.turn) return;
    backdrop_.show(shown.outline, shown.space, patches_of(shown), sky_);
    trace_range(shown);
}

void StarMap::frame_first_sight() {
    if (view().rules->goal.enabled) return camera.fit(stage_of(view()));
    if (!view().seat) return fit_known_stars();
    camera.fit(known_space(false), readable_zoom);
    std::optional<Rect> own;
    for (const StarView& star : view().stars) {
        if (star.owner != view().seat || view().space.in_veil(star.position)) continue;
        extend(own, around(in_squares(star.position), 0));
    }
    const Rect room = camera.window().grown(-40);
    if (!own || (room.contains(camera.at_goal(own->min)) && room.contains(camera.at_goal(own->max)))) return;
    camera.fit(*own, zoom_for_names, readable_zoom);
}

void StarMap::fit_known_stars(bool left_is_free) {
    // For the name of a star at the screen's edge.
    constexpr float edge_margin = 30;
    Rect room = camera.window();
    room.min.x = left_is_free ? edge_margin : std::max(room.min.x, edge_margin);
    camera.fit_into(known_space(true), room);
    const auto is_hidden = [&](const StarView& star) {
        return minimap_->grown(edge_margin).contains(camera.at_goal(in_squares(star.position)));
    };
    // The room gives way a little at a time, as a galaxy seldom reaches into its corners.
    while (minimap_ && room.min.x < minimap_->max.x && std::ranges::any_of(view().stars, is_hidden)) {
        room.min.x += edge_margin;
        camera.fit_into(known_space(true), room);
    }
}

Rect StarMap::known_space(bool with_veil) const {
    const Space& space = view().space;
    std::optional<Rect> known;
    const auto add = [&](Rect box) { extend(known, box); };
    for (const StarView& star : view().stars) {
        // A seat knows every gate from the start, which says nothing of where its own affairs lie.
        const bool only_charted =
            !with_veil && star.body.landmark == Landmark::gate && !in_range(view(), star.position);
        if (!space.in_veil(star.position) && !only_charted) add(around(in_squares(star.position), 0.5F));
    }
    if (!known) add({{0, 0}, in_squares(view().outline.size)});
    if (with_veil && space.veil_radius > 0) add(around(in_squares(space.veil_centre), in_squares(space.veil_radius)));
    return *known;
}

void StarMap::trace_range(const View& view) {
    range_.clear();
    gates_in_range_.clear();
    veil_in_range_ = view.space.veil_radius > 0 && in_range(view, view.space.veil_centre);
    if (!view.seat) return;
    std::vector<Vec> bases;
    for (const StarView& star : view.stars) {
        if (!view.is_live(star) || !is_allied(view, star.owner) || view.space.in_veil(star.position)) continue;
        bases.push_back(in_squares(star.position));
    }
    const float range = in_squares(abilities_of(view, *view.seat).range);
    range_ = outside_veil(outline_of_discs(bases, range), range, view.space);
    for (const Gate& gate : view.space.gates) {
        const auto covers = [&](Vec base) { return length_of(base - in_squares(gate.star)) <= range; };
        if (std::ranges::none_of(bases, covers) && in_range(view, gate.star)) gates_in_range_.push_back(gate.star);
    }
}

void StarMap::draw_ground(float range_opacity) {
    backdrop_.draw(camera);
    draw_terrain(range_opacity);
    lines_.clear();
    gates_used_.clear();
    const View& shown = playback_.stars_view();
    const Ink ink = ui::faded(ui::seat_ink(shown.seat), range_opacity);
    for (const Arc& arc : range_) {
        draw_dotted_arc(camera.to_screen(arc.centre),
                        in_squares(abilities_of(shown, *shown.seat).range) * camera.zoom(), arc.from, arc.to,
                        lighter(ink, 0.4F));
    }
    for (const Point gate : gates_in_range_) {
        draw_arc(camera.to_screen(gate), gate_radius(radius()) * 1.3F + 2, 0, full_circle, ink, 1.3F);
    }
    if (!veil_in_range_) return;
    draw_arc(camera.to_screen(shown.space.veil_centre), in_squares(shown.space.veil_radius) * camera.zoom() + 6, 0,
             full_circle, ink, 1.3F);
}

void StarMap::draw_pieces(const MapNotes& notes) {
    const View& shown = playback_.stars_view();
    const Rect area = ui::screen().grown(label_margin);
    placer_.reset(area);
    for (const Rect box : notes.covered) placer_.take(box);
    border_marks_.reset(area);
    for (const BorderPiece& piece : backdrop_.borders()) {
        const Vec from = camera.to_screen(piece.from);
        if (ui::screen().contains(from)) border_marks_.take(spanning(from, camera.to_screen(piece.to)));
    }
    spots_.clear();
    pinned_.clear();
    stamps_.begin_frame();
    StarList stars;
    // A gate's star is drawn again at its mouth.
    std::deque<StarView> mouths;
    for (const StarView& star : shown.stars) {
        if (area.contains(camera.to_screen(star.position))) stars.push_back(&star);
        const Gate* gate = star.body.landmark == Landmark::gate ? shown.space.gate_at(star.position) : nullptr;
        if (gate == nullptr || !area.contains(camera.to_screen(gate->mouth))) continue;
        mouths.emplace_back(star).position = gate->mouth;
        stars.push_back(&mouths.back());
    }
    std::vector<Flight> flights = playback_.flights();
    draw_routes(flights, notes);
    draw_gates(notes);
    draw_stars(stars, notes);
    draw_sentries(notes);
    mark_new_owners();

    // Room goes first to threats, then to major forces, then to threatened stars and those in the news. Other fleets
    // come after all the stars' labels, which so stay where they are from turn to turn.
    const auto peaceful =
        std::ranges::stable_partition(flights, [&](const Flight& flight) { return is_threat(view(), flight.fleet); });
    const auto calm = std::ranges::stable_partition(peaceful, [&](const Flight& flight) {
        return is_major(roster_of(view(), flight.fleet.owner), flight.fleet.ships, largest_force_);
    });
    const std::vector<DrawnFleet> threats = draw_fleets({flights.begin(), peaceful.begin()}, notes);
    const std::vector<DrawnFleet> major_fleets = draw_fleets({peaceful.begin(), calm.begin()}, notes);
    label_attacks(threats, notes);
    StarList lesser = stars;
    label_major_stacks(lesser, notes);
    for (const DrawnFleet& drawn : major_fleets) label_fleet(drawn, notes);
    const auto calm_stars =
        std::ranges::stable_partition(lesser, [&](const StarView* star) { return is_named(star->id, notes); });
    label_stars({lesser.begin(), calm_stars.begin()}, notes, true);
    label_stars({calm_stars.begin(), calm_stars.end()}, notes, false);
    const std::vector<DrawnFleet> fleets = draw_fleets({calm.begin(), calm.end()}, notes);
    for (const MapTag& tag : notes.tags) place_own_tag(tag);
    for (const DrawnFleet& drawn : fleets) label_fleet(drawn, notes);
    for (const StarView* star : stars) draw_flagship(*star, notes);
    label_nebulae();

    stamps_.flush(ui::background());
    for (const auto& [box, label] : pinned_) {
        ui::draw_box(ui::background(), box.grown(1), ui::ink::space, 0, 2);
        label.draw(ui::background(), box.min);
    }

    if (!is_flashing(playback_)) return;
    for (const Playback::Flash& flash : playback_.flashes()) {
        const Vec place = camera.to_screen(flash.place);
        ui::draw_glow(ui::background(), place, radius() * 3,
                      ui::faded(ui::seat_ink(flash.owner), 1 - playback_.flash_age()));
        draw_ripple(place, radius(), playback_.flash_age(), ui::seat_ink(flash.owner));
        if (!flash.storm) continue;
        const Brush storm{ui::background(), place - Vec{0, radius() * 2}, radius() * 2,
                          smooth_step(1, 0.6F, playback_.flash_age())};
        paint_motif(storm, Spell::storm, aether_ink);
    }
}

void StarMap::mark_new_owners() {
    constexpr int rays = 12;
    for (const Playback::Handover& handover : playback_.handovers()) {
        const StarView& star = view().stars[handover.star];
        const Ink ink = lighter(ui::seat_ink(star.owner), 0.3F);
        const float inner = reach_of(star.body, radius()) + 4;
        for (const Vec centre : places_of(star.id)) {
            for (int ray = 0; ray < rays; ++ray) {
                const Vec way = at_angle(full_circle * static_cast<float>(ray) / rays);
                const float outer = inner + radius() * (ray % 2 == 0 ? 0.75F : 0.4F);
                ui::background().AddLine(centre + way * inner, centre + way * outer, ink, 2);
            }
        }
    }
}

void StarMap::place_own_tag(const MapTag& tag) {
    for (const float slide : {0.0F, -0.5F, 0.5F, -1.0F, 1.0F}) {
        if (place_tag(around(tag.at + tag.leeway * slide, tag.clearance), tag.label, tag.edge, {.tag = tag.key}, 0)) {
            return;
        }
    }
    place_tag(around(tag.at, tag.clearance), tag.label, tag.edge, {.tag = tag.key}, farthest_own_tag);
}

void StarMap::pin(Rect subject, Label label, const Pick& pick) {
    const auto box = placer_.pin(subject.at(ui::anchor::bottom), label.size());
    if (!box) return;
    spots_.push_back({*box, pick});
    pinned_.emplace_back(*box, std::move(label));
}

bool StarMap::place_tag(Rect subject, const Label& label, Ink edge, const Pick& pick, float farthest) {
    // The label of something in sight must not stray under a panel.
    const Vec from = subject.centre();
    const Rect bounds = camera.window().contains(from) ? camera.window() : ui::screen().grown(label_margin);
    auto box = placer_.place(subject, label.tag_size(), bounds);
    if (!box) {
        box = placer_.place_near(subject, label.tag_size(), bounds, farthest);
        if (!box) return false;
        ui::background().AddLine(from, clamped(from, *box), ui::faded(edge != 0 ? edge : ui::ink::muted, 0.6F));
    }
    label.draw_tag(*box, edge, stamps_);
    spots_.push_back({*box, pick});
    return true;
}

std::optional<StarId> StarMap::star_near(Vec place, float slack) const {
    std::optional<StarId> nearest;
    float least = radius() + slack;
    for (const StarView& star : view().stars) {
        float away = length_of(camera.to_screen(star.position) - place);
        if (const Gate* gate = view().space.gate_at(star.position)) {
            away = std::min(away, length_of(camera.to_screen(gate->mouth) - place));
        }
        if (away > least) continue;
        least = away;
        nearest = star.id;
    }
    return nearest;
}

Pick StarMap::pick(Vec place, std::optional<FleetId> current) const {
    if (const auto star = star_near(place, 1)) return {.star = star};
    std::vector<const Spot*> hits;
    for (const Spot& spot : spots_) {
        if (spot.box.contains(place)) hits.push_back(&spot);
    }
    // Gates and terrain yield to all else, and to a star that is near.
    const auto is_scenery = [](const Spot* spot) { return spot->pick.gate || spot->pick.terrain; };
    if (std::ranges::all_of(hits, is_scenery)) {
        const auto star = star_near(place, hits.empty() ? 8 : radius() * 0.75F + 8);
        return star || hits.empty() ? Pick{.star = star} : hits.front()->pick;
    }
    std::erase_if(hits, is_scenery);
    std::ranges::sort(hits, {}, [&](const Spot* spot) { return length_of(spot->box.centre() - place); });
    const auto chosen =
        std::ranges::find_if(hits, [&](const Spot* spot) { return current && spot->pick.fleet == current; });
    return (chosen == hits.end() || chosen + 1 == hits.end() ? hits.front() : chosen[1])->pick;
}

}  // namespace brawl::client
