#include "server/engine/new_game.hpp"

#include <algorithm>
#include <numeric>

#include "server/engine/drawing/draw_map.hpp"
#include "server/engine/drawing/draw_shape.hpp"
#include "server/engine/frontier/steps.hpp"
#include "server/engine/odyssey/steps.hpp"
#include "server/engine/size.hpp"
#include "server/engine/steps/steps.hpp"
#include "shared/game/odyssey/designs.hpp"
#include "shared/game/odyssey/exploration.hpp"
#include "shared/game/odyssey/perks.hpp"
#include "shared/game/production.hpp"
#include "shared/game/refusal.hpp"

namespace brawl::engine {
namespace {

int stars_per_seat_of(const GameSetup& setup) {
    return setup.stars_per_seat.value_or(setup.rules->galaxy.stars_per_seat);
}

Result<> check_teams(const GameSetup& setup) {
    if (setup.teams.empty()) return {};
    const auto valid = [](int team) { return team >= 0 && team <= max_seats; };
    if (std::ssize(setup.teams) != setup.seats || !std::ranges::all_of(setup.teams, valid)) {
        return refuse("Each seat needs a team from 1 to {}, or 0 for none", max_seats);
    }
    if (setup.teams[0] != 0 && std::ranges::count(setup.teams, setup.teams[0]) == setup.seats) {
        return refuse("A game needs at least two sides, but every seat is in one team");
    }
    return {};
}

Result<> check_peoples(const GameSetup& setup) {
    const PeopleRules& rules = setup.rules->peoples;
    const auto known = [&](std::optional<PeopleId> people) {
        return !people || (rules.enabled && index(*people) < rules.all.size());
    };
    const bool sound = setup.peoples.empty() ||
                       (std::ssize(setup.peoples) == setup.seats && std::ranges::all_of(setup.peoples, known));
    return sound ? Result<>{} : refuse("The ruleset has no such people");
}

int star_count_of(const GameSetup& setup) {
    return setup.map ? stars_in_game(*setup.rules, setup.seats, static_cast<int>(setup.map->stars.size()))
                     : stars_in_drawn_game(*setup.rules, setup.seats, stars_per_seat_of(setup));
}

Result<> check_star_count(const GameSetup& setup) {
    if (star_count_of(setup) <= max_stars) return {};
    return refuse("With its lairs and the Veil this galaxy would have {} stars, and {} is the most",
                  star_count_of(setup), max_stars);
}

Result<> check_galaxy(const GameSetup& setup) {
    if (setup.map) {
        const auto faults = map_faults(*setup.rules, *setup.map);
        if (!faults.empty()) return std::unexpected(faults.front().cause);
        if (setup.map->seats() == setup.seats) return {};
        return refuse("This map has {} homes, but the game has {} seats", setup.map->seats(), setup.seats);
    }
    const int per_seat = stars_per_seat_of(setup);
    const int colours = colour_names.size();
    if (per_seat >= colours && per_seat % colours == 0 && per_seat <= max_stars / setup.seats) return {};
    return refuse("Stars for each seat must be a multiple of {}, with at most {} stars in all", colours, max_stars);
}

/// Keeps every count of ships and of hits within an int. A ship's cost and the mint's yield have limits too, so it also
/// keeps gold under 2^60 thousandths.
Result<> check_ship_numbers(const GameSetup& setup) {
    constexpr std::int64_t most_ships = 100'000'000;
    const Ruleset& rules = *setup.rules;
    const int stars = star_count_of(setup);
    StarBody best;
    best.colour = static_cast<Colour>(std::ranges::max_element(rules.colours, {}, &ColourRules::production) -
                                      rules.colours.begin());
    best.upgrades = rules.investment.enabled ? static_cast<std::uint8_t>(rules.investment.costs.size()) : 0;
    const Points cheapest = cheapest_ship(rules) * one_point;
    if (rules.guardians.enabled) best.landmark = Landmark::lair;
    if (output_of(rules, best, stars) * most_output_percent(rules) / 100 * stars / cheapest * rules.turn_limit <=
        most_ships)
        return {};
    return refuse("With {} stars this ruleset could build over {} ships; raise costs or lower the turn limit", stars,
                  most_ships);
}

GameState settle(const GameSetup& setup, SectoredMap drawn, Dice& dice) {
    const Ruleset& rules = *setup.rules;
    furnish(rules, drawn, dice);
    const std::size_t count = drawn.map.stars.size();
    std::vector<std::size_t> by_id(count);
    std::iota(by_id.begin(), by_id.end(), 0);
    dice.shuffle(by_id);

    GameState game{.rules = setup.rules, .dice_key = setup.dice_key};
    game.owners.resize(count);
    game.seats.resize(setup.seats);
    impose_limits(game);
    std::vector<Site> sites;
    std::vector<SeatId> sectors;
    for (const std::size_t place : by_id) {
        MapStar& star = drawn.map.stars[place];
        if (star.home) game[*star.home].home = static_cast<StarId>(sites.size());
        game.bodies.push_back({.colour = star.colour,
                               .first_colour = star.colour,
                               .job = drawn.space.in_veil(star.position) ? Job::well : rules[star.colour].job,
                               .find = star.landmark == Landmark::lair ? Find::guardian : star.find,
                               .landmark = star.landmark});
        sites.push_back({std::move(star.name), star.position});
        sectors.push_back(drawn.sectors[place]);
    }
    game.galaxy = std::make_shared<const Galaxy>(rules, drawn.map.outline, std::move(sites), std::move(drawn.space));

    for (const SeatId id : seat_ids(game)) {
        Seat& seat = game[id];
        seat.team = setup.teams.empty() ? 0 : setup.teams[index(id)];
        seat.sector_centre = drawn.centres[index(id)];
        seat.sightings.resize(count);
        seat.rewarded.resize(count);
        set_owner(game, seat.home, id);
        seat.empire.holdings[seat.home].idle = rules.starting_ships;
        if (rules.treasury.enabled) seat.empire.gold = rules.treasury.starting_gold * one_point;
    }
    if (rules.market.enabled) game.market.price = rules.market.base_price;
    place_relics(game, sectors, dice);
    deal_peoples(game, setup.peoples, dice);
    chart_the_veil(game);
    record_sightings(game);
    return game;
}

}  // namespace

Result<> check_setup(const GameSetup& setup) {
    if (setup.seats < min_seats || setup.seats > max_seats) {
        return refuse("A game has {} to {} seats", min_seats, max_seats);
    }
    return first_refusal(std::array{check_teams, check_peoples, check_galaxy, check_star_count, check_ship_numbers},
                         setup);
}

Result<GameState> new_game(const GameSetup& setup) {
    if (auto checked = check_setup(setup); !checked) return std::unexpected(checked.error());
    Dice dice(setup.map_seed, 0, 0, 0);
    if (setup.map) return settle(setup, with_sectors(*setup.map), dice);
    const Layout layout = setup.seats == 4 ? setup.layout.value_or(setup.rules->galaxy.layout) : Layout::ring;
    auto drawn = setup.rules->shapes.enabled
                     ? draw_shape(*setup.rules, setup.shape.value_or(setup.rules->shapes.shape), setup.seats,
                                  stars_per_seat_of(setup), dice)
                     : draw_map(*setup.rules, layout, setup.seats, stars_per_seat_of(setup), dice);
    if (!drawn) return std::unexpected(drawn.error());
    return settle(setup, std::move(*drawn), dice);
}

Map starting_map(const GameState& game) {
    Map map{.outline = game.galaxy->outline(), .nebulae = game.galaxy->space().nebulae};
    for (std::size_t star = 0; star < game.bodies.size(); ++star) {
        const Site& site = game.galaxy->sites()[star];
        const StarBody& body = game.bodies[star];
        if (body.job == Job::well) continue;
        map.stars.push_back({site.name, site.position, body.colour, game.owners[star], body.landmark,
                             body.find == Find::guardian ? Find::none : body.find});
    }
    return map;
}

}  // namespace brawl::engine
