#include "server/challenge/start.hpp"

#include <algorithm>
#include <map>

#include "server/engine/new_game.hpp"
#include "server/engine/odyssey/steps.hpp"
#include "server/engine/steps/steps.hpp"

namespace brawl::challenge {
namespace {

using StarIds = std::map<std::string, StarId>;

engine::GameSetup setup_for(const Challenge& challenge, const Key& dice_key) {
    engine::GameSetup setup{.rules = challenge.rules,
                            .seats = challenge.map.seats(),
                            .map = challenge.map,
                            .map_seed = key_from(1),
                            .dice_key = dice_key};
    for (const SeatStart& seat : challenge.seats) {
        setup.teams.push_back(seat.team);
        setup.peoples.push_back(seat.people);
    }
    return setup;
}

void place_star(engine::GameState& game, StarId id, const MapStar& star, const StarStart& start) {
    StarBody& body = game.bodies[index(id)];
    // In place of those that were dealt.
    body.relic = start.relic;
    if (!start.owner) return;
    if (!star.home) set_owner(game, id, start.owner);
    Holding& holding = game[*start.owner].empire.holdings[id];
    holding.idle = start.ships;
    holding.fortresses = start.fortresses;
    holding.minefields = start.minefields;
    if (start.split && body.job == Job::shipyard) holding.split.attack = *start.split;
}

/// After its stars, so that its garrisons come without debt.
void equip(const Ruleset& rules, engine::Seat& seat, const SeatStart& start) {
    seat.level = start.level;
    seat.research = start.research;
    Empire& empire = seat.empire;
    empire.experience = rules.levels[start.level].points;
    empire.gold = start.gold * one_point;
    empire.ore = start.tons * one_ton;
    empire.garrisons = start.garrisons;
    empire.odyssey.aether = start.aether;
    empire.odyssey.lore.cards = start.cards;
    empire.odyssey.offer = start.offer;
    if (!start.offer.empty()) empire.odyssey.offer_ends = rules.discoveries.turns_to_choose;
}

void launch(engine::GameState& game, const FleetStart& start, const StarIds& ids) {
    // Apart from the ordinals of the first turn's own launches.
    const int ordinal = -1 - static_cast<int>(game.fleets.size());
    add_fleet(game,
              {.owner = start.owner,
               .ships = start.ships,
               .origin = ids.at(start.from),
               .target = ids.at(start.to),
               .launch = game.turn},
              ordinal, {});
    // It left before the game began, so it is clear of its star.
    game.fleets.back().launch = 0;
    game.fleets.back().arrival = start.arrival;
}

void scan_afresh(engine::GameState& game, bool charted) {
    for (const SeatId seat : seat_ids(game)) {
        for (std::size_t star = 0; star < game.bodies.size(); ++star) {
            const bool known = charted || seat != challenger;
            game[seat].sightings[star] = known ? sighting_of(game, static_cast<StarId>(star)) : Sighting{};
        }
    }
    for (const engine::Fleet& fleet : game.fleets) {
        for (const StarId star : {fleet.origin, fleet.target}) record_sighting(game, fleet.owner, star);
    }
    chart_the_veil(game);
    record_sightings(game);
}

}  // namespace

Result<engine::GameState> start_of(const Challenge& challenge, const Key& dice_key) {
    auto game = engine::new_game(setup_for(challenge, dice_key));
    if (!game) return game;
    StarIds ids;
    for (const engine::Site& site : game->galaxy->sites()) ids.emplace(site.name, static_cast<StarId>(ids.size()));
    for (std::size_t place = 0; place < challenge.stars.size(); ++place) {
        const MapStar& star = challenge.map.stars[place];
        place_star(*game, ids.at(star.name), star, challenge.stars[place]);
    }
    for (const SeatId seat : seat_ids(*game)) equip(*game->rules, (*game)[seat], challenge.seats[index(seat)]);
    for (const FleetStart& fleet : challenge.fleets) launch(*game, fleet, ids);
    scan_afresh(*game, challenge.charted);
    return game;
}

}  // namespace brawl::challenge
