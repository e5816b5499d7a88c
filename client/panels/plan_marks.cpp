#include <set>

#include "client/map/odyssey/landmarks.hpp"
#include "client/map/odyssey/pictures.hpp"
#include "client/panels/panels.hpp"
#include "client/session/words/calls_to_act.hpp"
#include "shared/game/odyssey/spells.hpp"

namespace brawl::client {
namespace {

constexpr float ping_seconds = 8;

/// Of drafted launches, so that opposite routes lie apart.
constexpr float launch_aside = 3;

void draw_flag(Vec foot, float height, Ink colour) {
    const Vec top = foot - Vec{0, height};
    ui::background().AddLine(foot, top, colour, 1.5F);
    ui::background().AddTriangleFilled(top, top + Vec{height * 0.62F, height * 0.27F}, top + Vec{0, height * 0.54F},
                                       colour);
}

void draw_rally_routes(const GameScreen& game) {
    const StarMap& map = game.map;
    const Empire& empire = game.planner().empire();
    const Ink colour = ui::seat_ink(game.view().seat);
    std::vector<std::pair<StarId, StarId>> routes;
    LineThinner thinner;
    for (const ShipyardForecast& shipyard : game.planner().outlook().shipyards) {
        const auto target = rally_target(empire, empire.holdings[shipyard.id]);
        if (!target) continue;
        routes.emplace_back(shipyard.id, *target);
        thinner.count(*target);
    }
    for (const auto& [from, to] : routes) {
        // Unless one of its ends is selected, a route is only an arrow at its start.
        const bool lit = game.control.is_selected(from) || game.control.is_selected(to);
        const bool drawn = thinner.draws_next(to) && lit;
        for (const Stretch& leg : map.route_between(from, to)) {
            if (drawn) ui::background().AddLine(leg.from, leg.to, ui::faded(colour, 0.4F), 1);
            draw_arrow_head(leg.from + leg.heading() * 14, leg.heading(), 7, ui::faded(colour, lit ? 0.9F : 0.45F));
        }
    }
    if (empire.rally) {
        draw_flag(map.place_of(*empire.rally) - Vec{0, map.radius()}, 7 + map.radius() * 0.45F, ink::white);
    }
}

void draw_launches(GameScreen& game, MapNotes& notes) {
    const View& view = game.view();
    const std::vector<Move>& moves = game.planner().moves();
    std::set<std::pair<StarId, Turn>> attacks;
    LineThinner thinner;
    for (const Move& move : moves) thinner.count(move.to);
    for (std::size_t place = 0; place < moves.size(); ++place) {
        const Move& move = moves[place];
        if (move.delay == 0) notes.leaving[move.from] += move.ships;
        const Route route = game.map.route_between(move.from, move.to, launch_aside);
        const Stretch& start = route.front();
        const bool chosen = place == game.selection().move;
        const Ink colour = chosen ? ink::white : ui::mixed(ui::seat_ink(view.seat), ink::white, 0.35F);
        if (!thinner.draws_next(move.to) && !chosen) {
            draw_arrow_head(start.from + start.heading() * 10, start.heading(), 9, colour);
            continue;
        }
        for (const Stretch& leg : route) {
            const Vec neck = leg.to - leg.heading() * 9;
            if (move.delay == 0) {
                ui::background().AddLine(leg.from, neck, colour, 2.4F);
            } else {
                draw_dashes(leg.from, neck, colour, {.dash = 4, .gap = 4, .width = 2.4F, .speed = 0});
            }
            draw_arrow_head(leg.to, leg.heading(), 12, colour);
        }
        game.map.note_route(route);

        // Launches that fight as one share their odds, which the first of them shows.
        const Turn arrival = arrival_turn(view, game.orders(), move);
        const bool first = attacks.emplace(move.to, arrival).second;
        const bool first_of_attack = first && is_hostile(view, view.stars[move.to].owner);
        // In a crowd one label tells of all the ships that arrive together.
        const bool for_all = thinner.is_crowded(move.to) && !chosen;
        if (for_all && !first_of_attack) continue;
        const Font font = game.map.camera.zoom() < 16 ? Font::caption : Font::label;
        Label label;
        label.ships(roster_of(view, view.seat),
                    for_all ? arriving_force(view, game.orders(), move.to, arrival).ships : move.ships, colour,
                    ink::text, font);
        if (move.delay > 0 && !for_all) label.words(fmt::format("waits {}", move.delay), font, ink::muted);
        if (const auto odds = first_of_attack
                                  ? attack_odds(view, game.orders(), game.control.odds_cache(), move.to, arrival)
                                  : std::nullopt) {
            label.words(chance_text(odds->win), font, chance_ink(odds->win));
        }
        notes.tags.push_back({.at = between(route.back().from, route.back().to, 0.5F),
                              .label = std::move(label),
                              .edge = ui::faded(colour, 0.7F),
                              .key = place,
                              .leeway = (route.back().to - route.back().from) * 0.35F});
    }
}

void draw_threat_marks(GameScreen& game, MapNotes& notes) {
    for (const Threat& threat : game.planner().threats()) {
        for (const Vec place : game.map.places_of(threat.star)) {
            draw_broken_ring(place, game.map.radius() + 3, 16, 0.45F, ink::danger, 3);
        }
        notes.favoured.push_back(threat.star);
        const std::string note = fate_text(game.planner(), threat, game.control.odds_cache(), "you hold");
        for (const FleetView& fleet : game.view().fleets) {
            if (threat.includes(fleet)) notes.fleet_notes[fleet.id] = note;
        }
    }
}

void draw_works(const GameScreen& game, MapNotes& notes) {
    const View& view = game.view();
    const StarMap& map = game.map;
    const auto mark = [&](const Build& build, int turns) {
        const bool sentry = build.kind == Defence::sentry;
        const Vec place = sentry ? map.camera.to_screen(build.place) : map.place_of(build.star);
        if (sentry) draw_broken_ring(place, 8, 6, 0.5F, ui::seat_ink(view.seat), 1.5F);
        const std::string words = fmt::format("{} in {}", defence_names[index(build.kind)], turns);
        notes.tags.push_back(
            {place, Label().words(words, Font::small, ink::muted), 0, {}, sentry ? 9 : map.radius() + 4});
    };
    for (const Scrap& scrap : game.orders().frontier.scraps) notes.leaving[scrap.star] += scrap.ships;
    for (const Construction& work : view.empire.constructions) mark(work.build, turns_until(view, work.ready));
    for (const Build& build : game.orders().frontier.builds)
        mark(build, turns_until(view, game.rules().defences.ready_turn(build.kind, view.turn)));
    for (const SentryView& sentry : view.sentries) {
        if (std::ranges::count(game.orders().frontier.strikes, sentry.id) == 0) continue;
        ui::draw_icon(ui::background(), map.camera.to_screen(sentry.place), 14, ui::Icon::close, ink::danger);
    }
    if (const auto star = game.planner().outlook().terraforming) {
        const auto paid = static_cast<float>(view.empire.terraforming_fund) /
                          static_cast<float>(terraforming_cost(game.rules(), view.stars[*star].body));
        const float top = -full_circle / 4;
        draw_arc(map.place_of(*star), map.radius() + 3, top, top + full_circle * std::clamp(paid, 0.06F, 1.0F),
                 ink::good, 2.2F);
    }
}

void draw_casts(const GameScreen& game, MapNotes& notes) {
    std::map<StarId, int> badges;
    for (const Vision& vision : game.view().empire.odyssey.visions) {
        if (vision.until >= game.view().turn) badges[vision.star] = 1;
    }
    for (const Cast& cast : game.orders().odyssey.casts) {
        const Spell spell = game.rules().discoveries[cast.card].spell;
        for (const Vec place : game.map.places_of(cast.star)) {
            if (spell == Spell::ward) draw_ward(place, game.map.radius());
            notes.covered.push_back(draw_spell_badge(place, game.map.radius(), spell, badges[cast.star]));
        }
        ++badges[cast.star];
    }
    for (const FleetId fleet : game.orders().odyssey.recalls) notes.fleet_notes[fleet] = "turns back";
}

/// What a storm would sink: at its star once it is ordered, and at every star that it can strike while it is aimed.
void note_storm_losses(const GameScreen& game, MapNotes& notes) {
    const View& view = game.view();
    const Card* in_hand = game.control.tool() == Tool::cast ? &game.rules().discoveries[game.control.spell()] : nullptr;
    const bool aimed = in_hand != nullptr && in_hand->spell == Spell::storm;
    for (const StarView& star : view.stars) {
        const Card* storm = aimed ? in_hand : cast_on(game.rules(), game.orders().odyssey.casts, Spell::storm, star.id);
        if (storm == nullptr || star.ships.empty() || !check_spell_target(view, Spell::storm, star.id)) continue;
        const Vec place = game.map.place_of(star.id);
        if (!ui::screen().contains(place)) continue;
        const std::string words = fmt::format("sinks {} of {}", grouped(storm_losses(*storm, star.ships).total()),
                                              grouped(star.ships.total()));
        notes.tags.push_back(
            {place, Label().words(words, Font::label, ink::text), aether_ink, {}, game.map.radius() + 11});
    }
}

float age_of(const ChatLine& line) {
    return std::chrono::duration<float>(std::chrono::steady_clock::now() - line.received).count();
}

void draw_pings(const GameScreen& game, MapNotes& notes) {
    for (const ChatLine& line : game.state().chat) {
        const float age = age_of(line);
        if (!line.place || age > ping_seconds) continue;
        const Vec place = game.map.camera.to_screen(*line.place);
        const Ink colour = ui::seat_ink(line.from);
        draw_ripple(place, 6, std::fmod(age, 1.3F) / 1.3F, colour);
        Label label;
        if (line.from) label.emblem(*line.from, colour);
        notes.tags.push_back({place, label.words(line.name, Font::label, colour), colour, {}, 16});
        ui::request_frame_in(ui::reduced_motion() ? 1 : 1.0 / 30);
    }
}

}  // namespace

MapNotes draw_plan_marks(GameScreen& game) {
    const std::vector<StarId>& selected = game.selection().stars;
    MapNotes notes{.ringed = selected};
    if (selected.size() <= most_lines_to_one_place) notes.favoured = selected;
    if (game.selection().fleet) notes.selected.fleet = game.selection().fleet->id;
    notes.selected.sentry = game.selection().sentry;
    draw_pings(game, notes);
    if (const Cursor& cursor = game.control.cursor();
        cursor.leads && cursor.star && !game.control.is_selected(*cursor.star)) {
        draw_broken_ring(game.map.place_of(*cursor.star), game.map.radius() + 6, 4, 0.3F, ink::white, 2.5F);
        notes.favoured.push_back(*cursor.star);
    }
    // Until the turn has played out the map shows the old stars, which the new plans do not fit.
    if (!game.control.can_order() || game.map.playback().playing()) return notes;
    draw_rally_routes(game);
    draw_threat_marks(game, notes);
    draw_launches(game, notes);
    draw_works(game, notes);
    draw_casts(game, notes);
    note_storm_losses(game, notes);
    return notes;
}

void draw_aim_lines(GameScreen& game, const Prospect& prospect) {
    const Ink colour = prospect.refusal.empty() ? ink::white : ui::faded(ink::danger, 0.7F);
    std::vector<StarId> senders;
    senders.reserve(prospect.moves.size());
    for (const Move& move : prospect.moves) senders.push_back(move.from);
    if (!prospect.refusal.empty()) senders = game.control.sources();
    for (std::size_t place = 0; place < senders.size(); ++place) {
        if (senders[place] == prospect.target || !gets_a_line(place, senders.size())) continue;
        const Route route = game.map.route_between(senders[place], prospect.target);
        for (const Stretch& leg : route) {
            const Vec heading = leg.heading();
            draw_dashes(leg.from + heading * 4, leg.to - heading * 10, colour, {.dash = 3, .gap = 5, .width = 2});
            draw_arrow_head(leg.to - heading, heading, 10, colour);
        }
        game.map.note_route(route);
    }
}

std::vector<Point> alert_places(const GameScreen& game) {
    std::vector<Point> places;
    for (const Threat& threat : game.planner().threats()) places.push_back(game.view().stars[threat.star].position);
    for (const ChatLine& line : game.state().chat) {
        if (line.place && age_of(line) <= ping_seconds) places.push_back(*line.place);
    }
    return places;
}

std::optional<std::size_t> move_at(const GameScreen& game, Vec place) {
    const std::vector<Move>& moves = game.planner().moves();
    LineThinner thinner;
    for (const Move& move : moves) thinner.count(move.to);
    for (std::size_t move = 0; move < moves.size(); ++move) {
        if (!thinner.draws_next(moves[move].to)) continue;
        for (const Stretch& leg : game.map.route_between(moves[move].from, moves[move].to, launch_aside)) {
            if (distance_to_segment(place, leg.from, leg.to) < 5) return move;
        }
    }
    return std::nullopt;
}

}  // namespace brawl::client
