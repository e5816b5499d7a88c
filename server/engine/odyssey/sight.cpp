#include "server/engine/odyssey/steps.hpp"
#include "shared/game/odyssey/perks.hpp"

namespace brawl::engine {
namespace {

/// The seats that see a place from a star in the Veil or a gate, or by a far sight.
SeatSet unusual_watchers(const GameState& game, Point place, bool in_veil) {
    const Ruleset& rules = *game.rules;
    const Galaxy& galaxy = *game.galaxy;
    SeatSet seats;
    for (const StarId star : in_veil ? galaxy.veil_stars() : std::span<const StarId>{}) {
        const auto owner = game.owners[index(star)];
        if (owner && !seats.contains(*owner) && scans(rules, galaxy.space(), galaxy.position(star), place, 0)) {
            seats.add(*owner);
        }
    }
    for (const SeatId seat : seat_ids(game)) {
        for (const Vision& vision : game[seat].empire.odyssey.visions) {
            if (scans(rules, galaxy.space(), galaxy.position(vision.star), place, rules.scan * one_square))
                seats.add(seat);
        }
    }
    return seats;
}

}  // namespace

bool has_foresight(const GameState& game, SeatId seat) {
    const Lore& lore = game[seat].empire.odyssey.lore;
    return lore != Lore{} && Perks(*game.rules, lore)[Effect::foresight] > 0;
}

void add_watchers(const GameState& game, std::span<SeatSet> watchers) {
    if (!game.rules->veil.enabled && !game.rules->spells.enabled) return;
    for (std::size_t star = 0; star < watchers.size(); ++star) {
        const StarBody& body = game.bodies[star];
        const bool in_veil = body.job == Job::well || body.landmark == Landmark::gate;
        const SeatSet seats = unusual_watchers(game, game.galaxy->sites()[star].position, in_veil);
        for (const SeatId seat : seat_ids(game)) {
            if (seats.contains(seat)) watchers[star].add(allies_of(game, seat));
            if (body.landmark == Landmark::beacon) watchers[star].add(seat);
        }
    }
}

void hide_and_reveal_fleets(GameState& game) {
    if (!has_odyssey_systems(*game.rules)) return;
    SeatSet seers;
    for (const SeatId seat : seat_ids(game)) {
        if (has_foresight(game, seat)) seers.add(seat);
    }
    const Space& space = game.galaxy->space();
    for (Fleet& fleet : game.fleets) {
        const Point place = position_of(game, fleet, game.turn);
        if (space.in_veil(place)) fleet.scanned_by = {};
        fleet.scanned_by.add(unusual_watchers(game, place, space.in_veil(place)));
        const bool arrives = fleet.arrival == game.turn;
        const bool hidden = (fleet.cloak && !arrives) || (!space.in_veil(place) && space.in_nebula(place));
        if (hidden) fleet.scanned_by.bits &= seers.bits;
        fleet.scanned_by.add(fleet.owner);
        // Once its target has been warned it stays so, or a threat would come and go with the nebulae on its way.
        if (!hidden || arrives) fleet.unannounced = false;
    }
}

void note_designs_seen(GameState& game) {
    if (!game.rules->designs.enabled) return;
    const std::size_t first = game.rules->ships.size();
    for (const SeatId seat : seat_ids(game)) {
        const auto note = [&](std::optional<SeatId> owner, const Ships& ships) {
            if (!owner || owner == seat) return;
            for (std::size_t number = 0; number < game[*owner].empire.odyssey.designs.size(); ++number) {
                if (ships[first + number] == 0 || game[seat].has_seen(*owner, number)) continue;
                game[seat].designs_seen |= Seat::design_bit(*owner, number);
                game.report.events.push_back({EventKind::design_seen, seat, {}, owner, static_cast<int>(number)});
            }
        };
        for (const Sighting& sighting : game[seat].sightings) {
            if (sighting.seen + 1 >= game.turn) note(sighting.owner, sighting.ships);
        }
        const SeatSet friends = allies_of(game, seat);
        for (const Fleet& fleet : game.fleets) {
            if (sight_of(game, fleet, friends) != FleetSight::none) note(fleet.owner, fleet.ships);
        }
        for (const BattleReport& report : game.report.battles) {
            if (report.attacker != seat && report.defender != seat) continue;
            note(report.attacker, report.battle.attacker.ships);
            note(report.defender, report.battle.defender.ships);
        }
    }
}

}  // namespace brawl::engine
