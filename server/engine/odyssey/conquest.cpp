#include "server/engine/odyssey/steps.hpp"
#include "server/engine/steps/steps.hpp"
#include "shared/game/odyssey/exploration.hpp"
#include "shared/game/odyssey/perks.hpp"
#include "shared/game/production.hpp"

namespace brawl::engine {
namespace {

/// The region around the furthest home that the seat does not see.
void read_charts(GameState& game, SeatId seat) {
    const Point own = game.galaxy->position(game[seat].home);
    const Seat& furthest = *std::ranges::max_element(game.seats, {}, [&](const Seat& other) {
        const bool unseen = game[seat].sightings[index(other.home)].seen != game.turn;
        // In whole squares, so that rounding does not decide between two that are equally far.
        return std::pair(unseen, distance(own, game.galaxy->position(other.home)) / one_square);
    });
    const Point centre = game.galaxy->position(furthest.home);
    for (std::size_t star = 0; star < game.bodies.size(); ++star) {
        const Point place = game.galaxy->sites()[star].position;
        if (!game.galaxy->space().in_veil(place) &&
            within(centre, place, game.rules->finds.chart_radius * one_square)) {
            record_sighting(game, seat, static_cast<StarId>(star));
        }
    }
}

void take_find(GameState& game, SeatId seat, StarId star) {
    const Ruleset& rules = *game.rules;
    const Find find = std::exchange(game.bodies[index(star)].find, Find::none);
    if (find == Find::none) return;
    Empire& empire = game[seat].empire;
    if (find == Find::derelict) empire.holdings[star].defending += ships_of(rules, rules.finds.derelict);
    if (find == Find::ore) empire.ore += rules.finds.ore_tons * one_ton;
    if (find == Find::charts) read_charts(game, seat);
    if ((find == Find::discovery || find == Find::guardian) && rules.discoveries.enabled)
        ++empire.odyssey.discoveries_due;
    game.report.events.push_back(
        {.kind = EventKind::find_taken, .seat = seat, .star = star, .amount = static_cast<int>(find)});
}

}  // namespace

void settle_conquest(GameState& game, SeatId seat, StarId star, Points savings) {
    const Ruleset& rules = *game.rules;
    if (!has_odyssey_systems(rules)) return;
    take_find(game, seat, star);
    Empire& empire = game[seat].empire;
    const Perks perks(rules, empire.odyssey.lore);
    Holding& holding = empire.holdings[star];
    holding.defending += ships_of(rules, {.defence = perks[Effect::militia]});
    if (perks[Effect::plunder] > 0 && builds_ships(rules, empire, game.bodies[index(star)])) {
        const Points loot = savings + perks[Effect::plunder] * one_point;
        holding.attack_stock = loot * holding.split.attack / 100;
        holding.defence_stock = loot - holding.attack_stock;
    }
}

void fade_finds(GameState& game) {
    if (!game.rules->finds.enabled || game.turn != game.rules->finds.last_turn) return;
    const auto fade = [](StarBody& body) {
        return body.find != Find::guardian && std::exchange(body.find, Find::none) != Find::none;
    };
    for (StarBody& body : game.bodies) fade(body);
    for (Seat& seat : game.seats) {
        for (Sighting& sighting : seat.sightings) {
            if (fade(sighting.body)) sighting.ships = guard_of(*game.rules, sighting.body);
        }
    }
}

void take_spoils(GameState& game, const BattleReport& report) {
    if (!has_odyssey_systems(*game.rules)) return;
    const Battle& battle = report.battle;
    const bool captured = battle.result == BattleResult::captured;
    const auto winner = captured ? report.attacker : report.defender;
    if (!winner || (!captured && battle.defenders_left.empty())) return;

    Empire& empire = game[*winner].empire;
    const Ships attackers_lost = battle.attacker.ships - battle.attackers_left;
    const Ships defenders_lost = battle.defender.ships - battle.defenders_left;
    // A garrison is whole again anyway, and is nobody's prize.
    const Ships own_defenders_lost =
        defenders_lost - defenders_lost.capped(garrison_at(game, report.defender, report.star));
    const Roster losers = roster_of(game, captured ? report.defender : report.attacker);
    const Ships spoils = spoils_of(roster_of(game, winner), Perks(*game.rules, empire.odyssey.lore),
                                   captured ? attackers_lost : own_defenders_lost, losers,
                                   captured ? own_defenders_lost : attackers_lost);
    if (spoils.empty()) return;
    empire.holdings[report.star].defending += spoils;
    game.report.events.push_back(
        {.kind = EventKind::ships_gained, .seat = *winner, .star = report.star, .amount = spoils.total()});
}

}  // namespace brawl::engine
