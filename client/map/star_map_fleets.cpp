#include <fmt/format.h>

#include "client/map/emphasis.hpp"
#include "client/map/line_thinner.hpp"
#include "client/map/odyssey/pictures.hpp"
#include "client/map/star_map.hpp"
#include "client/session/planning/threats.hpp"
#include "client/ui/frame.hpp"

// The map's fleets, with their routes and labels.
namespace brawl::client {
namespace {

/// Below this zoom only threats, large fleets and the chosen one are labelled.
constexpr float zoom_for_fleet_labels = 7;

/// Further off, a label would seem to belong to something else.
constexpr float farthest_fleet_label = 45;

/// Smaller fleets, and more of them, are plain glyphs, which are quicker to draw.
constexpr float size_for_ship_art = 5.5F;
constexpr std::size_t most_fleets_as_art = 150;

float fleet_opacity(const Flight& flight) {
    return flight.opacity * (flight.fleet.rallying || flight.fleet.cloak ? 0.5F : 1);
}

/// Its flagship, and more wingmen the larger it is.
void draw_squadron(const View& view, const Flight& flight, Vec at, float size) {
    const FleetView& fleet = flight.fleet;
    const Vec heading = unit(in_squares(fleet.heading));
    const float opacity = fleet_opacity(flight);
    const int total = fleet.ships.total();
    const int pairs = stack_rank(total);
    for (int pair = 1; pair <= pairs; ++pair) {
        for (const float side : {-1.0F, 1.0F}) {
            const Vec offset = heading * (-0.15F - 0.45F * pair) + sideways(heading) * (side * (0.7F + 0.35F * pair));
            ui::draw_ship(ui::background(), at + offset * size, size * 0.36F, {},
                          ui::faded(ui::seat_ink(fleet.owner), opacity * 0.85F), heading);
        }
    }
    const ShipLook look = look_of(view, fleet.owner, flagship_of(roster_of(view, fleet.owner), fleet.ships));
    draw_ship_art(ui::background(), at, size * (0.8F + 0.3F * look.bulk()), look, fleet.owner,
                  {.heading = heading, .opacity = opacity});
}

bool is_marked(const FleetView& fleet, const MapNotes& notes) {
    return fleet.id == notes.selected.fleet || fleet.id == notes.hovered.fleet;
}

}  // namespace

bool StarMap::is_quiet(const FleetView& fleet, const MapNotes& notes) const {
    if (is_marked(fleet, notes) || !is_traffic(view(), fleet, largest_force_)) return false;
    return !fleet.target ||
           (fleet.target != notes.hovered.star && (notes.ringed.size() != 1 || fleet.target != notes.ringed.front()));
}

void StarMap::draw_routes(const std::vector<Flight>& flights, const MapNotes& notes) {
    LineThinner thinner;
    for (const Flight& flight : flights) {
        if (flight.fleet.target && !is_quiet(flight.fleet, notes)) thinner.count(*flight.fleet.target);
    }
    for (const Flight& flight : flights) {
        const FleetView& fleet = flight.fleet;
        if (is_quiet(fleet, notes)) continue;
        if (fleet.target && !thinner.draws_next(*fleet.target) && !is_marked(fleet, notes)) continue;
        const auto aside = asides_.find(fleet.id);
        const Vec from = camera.to_screen(fleet.position) + (aside == asides_.end() ? Vec{} : aside->second);
        const Vec heading = unit(in_squares(fleet.heading));
        const bool threat = is_threat(view(), fleet);
        const Ink ink = ui::faded(threat ? ui::ink::danger : ui::seat_ink(fleet.owner), fleet_opacity(flight) * 0.9F);
        const float width = is_marked(fleet, notes) ? 2.6F : threat ? 2 : fleet.rallying ? 1 : 1.5F;
        const StarView* target = fleet.target ? view().stars.find(*fleet.target) : nullptr;
        if (target == nullptr) {
            draw_dashes(from, from + heading * (camera.zoom() * 3.5F), ink,
                        {.dash = 6, .gap = 5, .width = width, .fading = true});
            continue;
        }
        bool first = true;
        for (const Leg& leg : legs_ahead(view(), fleet, target->position)) {
            const Vec end = camera.to_screen(leg.to);
            Vec start = camera.to_screen(leg.from);
            start = std::exchange(first, false) ? from : start + unit(end - start) * radius();
            const float length = length_of(end - start) - radius() - 2;
            if (length <= 0) continue;
            const Stretch stretch{start, start + unit(end - start) * length};
            draw_dashes(stretch.from, stretch.to, ink,
                        threat ? Dashes{.dash = 4, .gap = 5, .width = width, .barbed = true} : Dashes{.width = width});
            if (is_marked(fleet, notes)) {
                note_route({stretch});
            } else {
                note_line(start, end);
            }
        }
    }
}

Vec StarMap::step_aside(const FleetView& fleet, Vec at, float size) {
    Vec wanted;
    if (!playback_.gliding() && camera.zoom() >= zoom_for_fleet_labels) {
        // It tries eight ways round, ahead first, at each of three distances, and stays put if none is free.
        const Vec heading = unit(in_squares(fleet.heading));
        for (int attempt = 0; attempt <= 24; ++attempt) {
            const Vec way = at_angle(full_circle * static_cast<float>((attempt + 7) * 3 % 8) / 8);
            const int ring = (attempt + 7) / 8;
            const Vec offset = (heading * way.x + sideways(heading) * way.y) * (8.0F * ring);
            if (!placer_.is_free(around(at + offset, size * 0.7F))) continue;
            wanted = offset;
            break;
        }
        placer_.take(around(at + wanted, size * 0.7F));
    }
    Vec& aside = asides_[fleet.id];
    const float apart = length_of(wanted - aside);
    if (apart > 0) ui::request_frame();
    aside = apart < 0.5F || ui::reduced_motion() ? wanted
                                                 : between(aside, wanted, std::min(1.0F, ui::frame_seconds() * 14));
    return aside;
}

std::vector<StarMap::DrawnFleet> StarMap::draw_fleets(const std::vector<Flight>& flights, const MapNotes& notes) {
    std::vector<DrawnFleet> drawn;
    ui::Canvas& on = ui::background();
    for (const Flight& flight : flights) {
        const FleetView& fleet = flight.fleet;
        Vec at = camera.to_screen(fleet.position);
        if (!ui::screen().grown(40).contains(at)) continue;
        const Vec heading = unit(in_squares(fleet.heading));
        const float closeness = std::clamp(camera.zoom() / 14, 0.5F, 1.5F);
        const Ink ink = ui::faded(ui::seat_ink(fleet.owner), fleet_opacity(flight));
        if (is_traffic(view(), fleet, largest_force_) && !is_marked(fleet, notes) && !fleet.cloak) {
            const float speck = 1.5F + 2.6F * closeness;
            const Ink faint = ui::faded(ui::seat_ink(fleet.owner), 0.7F * flight.opacity);
            Brush{on, at, speck, 1, heading}.fill({{-0.5F, -0.25F}, {-4, 0}, {-0.5F, 0.25F}}, ui::faded(faint, 0),
                                                  ui::faded(faint, 0.6F));
            ui::draw_ship(on, at, speck, {}, faint, heading);
            spots_.push_back({around(at, speck + 6), {.fleet = fleet.id}});
            if (!is_quiet(fleet, notes)) drawn.push_back({flight, at, speck});
            continue;
        }
        const float bulk = std::min(9.0F, 1.25F * std::log2(static_cast<float>(std::max(1, fleet.ships.total()))));
        const float size = (5.5F + bulk) * closeness;
        at = at + step_aside(fleet, at, size);
        if (!crowded_ && stack_rank(fleet.ships.total()) > 1) ui::draw_glow(on, at, size * 2.6F, ui::faded(ink, 0.35F));
        if (size >= size_for_ship_art && view().fleets.size() <= most_fleets_as_art) {
            draw_squadron(view(), flight, at, size);
        } else {
            ui::draw_ship(on, at, size, {}, ink, heading);
        }
        if (fleet.cloak) draw_broken_ring(at, size * 1.3F + 2, 10, 0.45F, aether_ink, 1.3F);
        if (is_marked(fleet, notes)) draw_broken_ring(at, size + 5, 4, 0.6F, ui::ink::white, 1.5F);

        spots_.push_back({around(at, size + 6), {.fleet = fleet.id}});
        drawn.push_back({flight, at, size});
    }
    return drawn;
}

void StarMap::label_attacks(const std::vector<DrawnFleet>& fleets, const MapNotes& notes) {
    const auto attack_of = [](const FleetView& fleet) { return std::tuple(fleet.owner, fleet.target, fleet.arrival); };
    std::map<std::tuple<SeatId, std::optional<StarId>, Turn>, Ships> unlabelled;
    for (const FleetView& fleet : view().fleets) {
        if (!is_marked(fleet, notes)) unlabelled[attack_of(fleet)] += fleet.ships;
    }
    for (DrawnFleet drawn : fleets) {
        if (!is_marked(drawn.flight.fleet, notes)) {
            const auto attack = unlabelled.extract(attack_of(drawn.flight.fleet));
            if (!attack) continue;
            drawn.flight.fleet.ships = attack.mapped();
        }
        label_fleet(drawn, notes);
    }
}

void StarMap::label_fleet(const DrawnFleet& drawn, const MapNotes& notes) {
    const FleetView& fleet = drawn.flight.fleet;
    const bool threat = is_threat(view(), fleet);
    const int rank = stack_rank(fleet.ships.total());
    const Roster roster = roster_of(view(), fleet.owner);
    const bool urgent = threat || is_marked(fleet, notes);
    const bool must_show = urgent || is_major(roster, fleet.ships, largest_force_);
    const bool wanted = must_show || rank > 1 || camera.zoom() >= zoom_for_fleet_labels;
    if (!wanted || (crowded_ && !urgent && fleet.ships.total() * 2 < largest_force_) || playback_.gliding()) return;
    const Ink ink = ui::seat_ink(fleet.owner);
    const Rect glyph = around(drawn.at, drawn.size * 0.8F);
    const bool large = camera.zoom() >= 16 || threat;
    const ui::Font plain = large ? ui::Font::small : ui::Font::caption;
    if (is_marked(fleet, notes) || !(fleet.rallying || is_traffic(view(), fleet, largest_force_))) {
        Label label;
        if (threat) label.warning();
        if (rank == 0 && fleet.owner != view().seat) label.emblem(fleet.owner, ink);
        if (rank > 0) label.plate(fleet.owner, fleet.ships.total(), ink);
        if (rank == 0 || is_marked(fleet, notes) || camera.zoom() >= zoom_for_classes)
            label.ships(roster, fleet.ships, ink, rank > 0 ? ui::ink::muted : ui::ink::text,
                        rank > 0 ? ui::Font::caption : plain);
        label.weight(roster, fleet.ships);
        const Ink words = threat ? ui::ink::danger : ink;
        if (fleet.target) {
            label.words(fmt::format("in {}", turns_until(view(), fleet.arrival)), large ? ui::Font::label : plain,
                        words);
        }
        if (fleet.cloak) label.words("cloaked", plain, aether_ink);
        if (const auto note = notes.fleet_notes.find(fleet.id); note != notes.fleet_notes.end()) {
            label.words(note->second, plain, ui::ink::text);
        }
        if (place_tag(glyph, label, threat ? words : 0, {.fleet = fleet.id}, urgent ? farthest_fleet_label : 0)) return;
    }
    Label total;
    if (threat) total.warning();
    if (rank > 0) total.plate(fleet.owner, fleet.ships.total(), ink);
    if (rank == 0) total.words(std::to_string(fleet.ships.total()), ui::Font::caption, ui::faded(ink, 0.8F));
    total.weight(roster, fleet.ships);
    if (const auto box = placer_.place(glyph, total.size())) {
        total.draw(ui::background(), box->min);
    } else if (must_show) {
        pin(glyph.grown(3), std::move(total), {.fleet = fleet.id});
    }
}

}  // namespace brawl::client
