#include <set>

#include "client/panels/panels.hpp"

namespace brawl::client {
namespace {

constexpr float ping_seconds = 8;

struct Segment {
    Vec from;
    Vec to;
    Vec heading() const { return unit(to - from); }
};

/// From ring to ring, a little to the right, so that opposite routes lie apart.
Segment route_between(const StarMap& map, StarId from, StarId to, float aside) {
    const Vec heading = unit(map.place_of(to) - map.place_of(from));
    const Vec shift = sideways(heading) * aside;
    const Vec clear = heading * (map.radius() + 3);
    return {map.place_of(from) + clear + shift, map.place_of(to) - clear + shift};
}

void draw_flag(Vec foot, float height, Ink colour) {
    const Vec top = foot - Vec{0, height};
    ui::background().AddLine(foot, top, colour, 1.5F);
    ui::background().AddTriangleFilled(top, top + Vec{height * 0.62F, height * 0.27F}, top + Vec{0, height * 0.54F},
                                       colour);
}

void draw_rally_routes(const Board& board) {
    const StarMap& map = board.map;
    const Empire& empire = board.planner.empire();
    const Ink colour = ui::seat_ink(board.view().seat);
    for (const ShipyardForecast& shipyard : board.planner.outlook().shipyards) {
        const auto target = rally_target(empire, empire.holdings[shipyard.id]);
        if (!target) continue;
        const bool lit = std::ranges::count(board.selection.stars, shipyard.id) +
                             std::ranges::count(board.selection.stars, *target) >
                         0;
        const Segment route = route_between(map, shipyard.id, *target, 0);
        ui::background().AddLine(route.from, route.to, ui::faded(colour, lit ? 0.42F : 0.15F), 1);
        draw_arrow_head(route.from + route.heading() * 14, route.heading(), 7, ui::faded(colour, lit ? 0.9F : 0.45F));
    }
    if (empire.rally) {
        draw_flag(map.place_of(*empire.rally) - Vec{0, map.radius()}, 7 + map.radius() * 0.45F, ink::white);
    }
}

void draw_launches(Board& board, MapNotes& notes) {
    const View& view = board.view();
    const std::vector<Move>& moves = board.planner.moves();
    std::set<std::pair<StarId, Turn>> attacks;
    for (std::size_t place = 0; place < moves.size(); ++place) {
        const Move& move = moves[place];
        if (move.delay == 0) notes.leaving[move.from] += move.ships;
        const Segment route = route_between(board.map, move.from, move.to, 3);
        const bool chosen = place == board.selection.move;
        const Ink colour = chosen ? ink::white : ui::mixed(ui::seat_ink(view.seat), ink::white, 0.35F);
        const Vec neck = route.to - route.heading() * 9;
        if (move.delay == 0) {
            ui::background().AddLine(route.from, neck, colour, 2.4F);
        } else {
            draw_dashes(route.from, neck, colour, {.dash = 4, .gap = 4, .width = 2.4F, .speed = 0});
        }
        draw_arrow_head(route.to, route.heading(), 12, colour);

        board.map.note_line(route.from, route.to);

        // Launches that fight as one share their odds, which the first of them shows.
        const Turn arrival = arrival_turn(view, move.from, move.to, move.delay);
        const bool first_of_attack =
            is_hostile(view, view.stars[move.to].owner) && attacks.emplace(move.to, arrival).second;
        const Font font = board.map.camera.zoom() < 16 ? Font::caption : Font::label;
        Label label;
        label.ships(board.rules(), move.ships, colour, ink::text, font);
        if (move.delay > 0) label.words(fmt::format("waits {}", move.delay), font, ink::muted);
        if (const auto odds = first_of_attack ? attack_odds(view, board.orders(), board.odds_cache, move.to, arrival)
                                              : std::nullopt) {
            label.words(chance_text(odds->win), font, chance_ink(odds->win));
        }
        notes.tags.push_back({.at = between(route.from, route.to, 0.5F),
                              .label = std::move(label),
                              .edge = ui::faded(colour, 0.7F),
                              .key = place,
                              .leeway = (route.to - route.from) * 0.35F});
    }
}

void draw_threat_marks(Board& board, MapNotes& notes) {
    for (const Threat& threat : board.planner.threats()) {
        draw_broken_ring(board.map.place_of(threat.star), board.map.radius() + 3, 16, 0.45F, ink::danger, 3);
        notes.favoured.push_back(threat.star);
        const std::string note = "holds " + chance_text(chance_to_hold(board.odds_cache, threat));
        for (const FleetView& fleet : board.view().fleets) {
            if (fleet.target == threat.star && fleet.owner == threat.attacker && fleet.arrival == threat.arrival) {
                notes.fleet_notes[fleet.id] = note;
            }
        }
    }
}

void draw_works(const Board& board, MapNotes& notes) {
    const View& view = board.view();
    const StarMap& map = board.map;
    const auto mark = [&](const Build& build, int turns) {
        const bool sentry = build.kind == Defence::sentry;
        const Vec place = sentry ? map.camera.to_screen(build.place) : map.place_of(build.star);
        if (sentry) draw_broken_ring(place, 8, 6, 0.5F, ui::seat_ink(view.seat), 1.5F);
        const std::string words = fmt::format("{} in {}", defence_names[index(build.kind)], turns);
        notes.tags.push_back(
            {place, Label().words(words, Font::small, ink::muted), 0, {}, sentry ? 9 : map.radius() + 4});
    };
    for (const Scrap& scrap : board.orders().frontier.scraps) notes.leaving[scrap.star] += scrap.ships;
    for (const Construction& work : view.empire.constructions) mark(work.build, turns_until(view, work.ready));
    for (const Build& build : board.orders().frontier.builds) mark(build, board.rules().defences[build.kind].turns);
    for (const SentryView& sentry : view.sentries) {
        if (std::ranges::count(board.orders().frontier.strikes, sentry.id) == 0) continue;
        ui::draw_icon(ui::background(), map.camera.to_screen(sentry.place), 14, ui::Icon::close, ink::danger);
    }
    if (const auto star = board.planner.outlook().terraforming) {
        const auto paid = static_cast<float>(view.empire.terraforming_fund) /
                          static_cast<float>(terraforming_cost(board.rules(), view.stars[*star].body));
        const float top = -full_circle / 4;
        draw_arc(map.place_of(*star), map.radius() + 3, top, top + full_circle * std::clamp(paid, 0.06F, 1.0F),
                 ink::good, 2.2F);
    }
}

float age_of(const ChatLine& line) {
    return std::chrono::duration<float>(std::chrono::steady_clock::now() - line.received).count();
}

void draw_pings(const Board& board, MapNotes& notes) {
    for (const ChatLine& line : board.match.state().chat) {
        const float age = age_of(line);
        if (!line.place || age > ping_seconds) continue;
        const Vec place = board.map.camera.to_screen(*line.place);
        const Ink colour = ui::seat_ink(line.from);
        draw_ripple(place, 6, std::fmod(age, 1.3F) / 1.3F, colour);
        Label label;
        if (line.from) label.emblem(*line.from, colour);
        notes.tags.push_back({place, label.words(line.name, Font::label, colour), colour, {}, 16});
        ui::request_frame_in(ui::reduced_motion() ? 1 : 1.0 / 30);
    }
}

}  // namespace

MapNotes draw_plan_marks(Board& board) {
    MapNotes notes{.favoured = board.selection.stars};
    if (board.selection.fleet) notes.selected.fleet = board.selection.fleet->id;
    notes.selected.sentry = board.selection.sentry;
    draw_pings(board, notes);
    for (const StarId star : board.selection.stars) {
        draw_broken_ring(board.map.place_of(star), board.map.radius() + 6, 4, 0.66F, ink::white, 2);
    }
    if (board.by_keys && board.cursor && std::ranges::count(board.selection.stars, *board.cursor) == 0) {
        draw_broken_ring(board.map.place_of(*board.cursor), board.map.radius() + 6, 4, 0.3F, ink::white, 2.5F);
        notes.favoured.push_back(*board.cursor);
    }
    // Until the turn has played out the map shows the old stars, which the new plans do not fit.
    if (!board.planner.can_order() || board.map.playback().playing()) return notes;
    draw_rally_routes(board);
    draw_threat_marks(board, notes);
    draw_launches(board, notes);
    draw_works(board, notes);
    return notes;
}

std::vector<Point> alert_places(const Board& board) {
    std::vector<Point> places;
    for (const Threat& threat : board.planner.threats()) places.push_back(board.view().stars[threat.star].position);
    for (const ChatLine& line : board.match.state().chat) {
        if (line.place && age_of(line) <= ping_seconds) places.push_back(*line.place);
    }
    return places;
}

std::optional<std::size_t> move_at(const Board& board, Vec place) {
    const std::vector<Move>& moves = board.planner.moves();
    for (std::size_t move = 0; move < moves.size(); ++move) {
        const Segment route = route_between(board.map, moves[move].from, moves[move].to, 3);
        if (distance_to_segment(place, route.from, route.to) < 5) return move;
    }
    return std::nullopt;
}

}  // namespace brawl::client
