#include "shared/game/odyssey/exploration.hpp"
#include "server/engine/new_game.hpp"
#include "server/engine/steps/steps.hpp"
#include "server/engine/turn.hpp"
#include "server/engine/views.hpp"
#include "shared/game/odyssey/beacons.hpp"
#include "shared/game/order_check.hpp"
#include "shared/game/refusal.hpp"
#include "shared/game/ruleset_file.hpp"
#include "tests/server/odyssey/fixtures.hpp"

namespace brawl::test {
namespace {

engine::GameState shaped_game(Shape shape, int seats, std::uint64_t seed) {
    return or_fail(engine::new_game({.rules = built_in_ruleset("odyssey").value(),
                                     .seats = seats,
                                     .shape = shape,
                                     .map_seed = key_from(seed),
                                     .dice_key = key_from(seed, 1)}));
}

/// What lies around a home: each star's kind with the turns of flight to it.
std::vector<std::tuple<Colour, Find, Landmark, int>> prospects_of(const engine::GameState& game, SeatId seat) {
    std::vector<std::tuple<Colour, Find, Landmark, int>> all;
    const Point home = game.galaxy->position(game[seat].home);
    for (std::size_t star = 0; star < game.bodies.size(); ++star) {
        const StarBody& body = game.bodies[star];
        const Course course(*game.rules, game.galaxy->space(), home, game.galaxy->sites()[star].position);
        all.emplace_back(body.colour, body.find, body.landmark, course.length());
    }
    std::ranges::sort(all);
    return all;
}

TEST_CASE("every shape gives each of 2 to 16 seats the same start") {
    const Shape shape = GENERATE(Shape::spiral, Shape::clusters, Shape::rift, Shape::ring);
    for (int seats = min_seats; seats <= max_seats; ++seats) {
        CAPTURE(shape_names[index(shape)], seats);
        const engine::GameState game = shaped_game(shape, seats, seats);
        CHECK(game.star_count() == seats * 13 + 1);
        CHECK(map_faults(*game.rules, starting_map(game)).empty());
        CHECK(std::ranges::count(game.bodies, Find::guardian, &StarBody::find) == seats);
        CHECK(std::ranges::count(game.bodies, Landmark::beacon, &StarBody::landmark) == seats + 1);
        const auto first = prospects_of(game, blue);
        const auto last = prospects_of(game, seat_ids(game).back());
        Length furthest_apart = 0;
        for (std::size_t star = 0; star < first.size(); ++star) {
            const auto& [colour, find, landmark, length] = first[star];
            REQUIRE(std::tie(colour, find, landmark) ==
                    std::tie(std::get<0>(last[star]), std::get<1>(last[star]), std::get<2>(last[star])));
            furthest_apart = std::max(furthest_apart, std::abs(length - std::get<3>(last[star])));
        }
        // Only rounding may differ, most where a flight grazes a nebula.
        CHECK(furthest_apart < one_square / 2);
    }
}

TEST_CASE("a host's own map is furnished where it marks nothing, and its marks come back from the file") {
    const RulesetPtr odyssey = built_in_ruleset("odyssey").value();
    const auto start = [](const RulesetPtr& rules, const Map& map) {
        return or_fail(engine::new_game({.rules = rules, .seats = map.seats(), .map = map}));
    };
    const Map plain = load_map("whirlpool").value();
    const Map marked = starting_map(start(odyssey, plain));
    CHECK(std::ranges::count(marked.stars, Landmark::gate, &MapStar::landmark) == plain.seats());
    CHECK(to_toml(plain).starts_with("format = 1"));
    CHECK(to_toml(marked).starts_with("format = 2"));
    const Map read = parse_map(to_toml(marked)).value();
    CHECK(read.stars == marked.stars);
    CHECK(read.nebulae == marked.nebulae);

    const engine::GameState blitz = start(built_in_ruleset("blitz").value(), marked);
    CHECK(blitz.galaxy->space() == Space{});
    CHECK(std::ranges::count(blitz.bodies, Landmark::none, &StarBody::landmark) == blitz.star_count());
    Map short_of_a_gate = marked;
    std::ranges::find(short_of_a_gate.stars, Landmark::gate, &MapStar::landmark)->landmark = Landmark::none;
    CHECK_THAT(map_faults(*odyssey, short_of_a_gate).at(0).cause, mentions("a gate for each"));
}

TEST_CASE("a find goes to the first seat that takes its star") {
    Scenario s = frontier_post();
    const Find find = GENERATE(Find::derelict, Find::ore, Find::charts, Find::discovery, Find::guardian);
    s.body("Neutral").find = find;
    s.game[red].home = s["Far"];
    s.at("Home").idle = host_of_ships;
    s.send("Home", "Neutral", host_of_ships);
    s.play(2);
    REQUIRE(s.owner("Neutral") == blue);
    CHECK(s.body("Neutral").find == Find::none);
    const Battle& battle = s.game.report.battles.at(0).battle;
    const Ruleset& rules = *s.game.rules;
    CHECK(s.at("Neutral").defending - battle.attackers_left ==
          (find == Find::derelict ? ships_of(rules, rules.finds.derelict) : Ships{}));
    CHECK((s.empire(blue).ore >= rules.finds.ore_tons * one_ton) == (find == Find::ore));
    CHECK(s.view(blue).stars.contains(s["Far"]) == (find == Find::charts));
    CHECK(s.empire(blue).odyssey.offer.size() == (find == Find::discovery || find == Find::guardian ? 3 : 0));
    const Ships guard =
        guard_of(rules, s.body("Neutral")) + (find == Find::charts ? Ships{} : ships_of(rules, rules.finds.guard));
    CHECK(describe(neutral_roster(rules), battle.defender.ships) ==
          (find == Find::guardian ? "1 Leviathan" : describe(Roster(rules), guard)));
}

TEST_CASE("a nebula slows a fleet and hides it, but its target has a turn's warning") {
    Scenario s = frontier_post(still_odyssey("nebulae.drag_percent = 100"));
    set_space(s, {.nebulae = {{{20'000, 14'500}, 4500}}});
    s.at("Rival").idle = ships(3);
    s.send("Rival", "Home", ships(3));
    CHECK(arrival_turn(s.view(red), {}, s.orders(red).moves.front()) == 6);
    s.play(4);
    CHECK(s.view(blue).fleets.empty());
    s.play();
    CHECK(s.view(blue).fleets.at(0).arrival == s.game.turn);
}

TEST_CASE("the Veil is reached through a gate, and joins any two empires") {
    engine::GameState game = shaped_game(Shape::ring, 4, 1);
    const Space& space = game.galaxy->space();
    const auto star_where = [&](auto wanted) {
        return *std::ranges::find_if(game.galaxy->veil_stars(),
                                     [&](StarId star) { return wanted(game.bodies[index(star)], star); });
    };
    const Point home = game.galaxy->position(game[blue].home);
    const auto nearness = [&](const Gate& gate) { return distance(gate.star, home); };
    const Point near = std::ranges::min(space.gates, {}, nearness).star;
    const Point far = std::ranges::max(space.gates, {}, nearness).star;
    const StarId gate = star_where([&](auto&, StarId star) { return game.galaxy->position(star) == near; });
    const StarId far_gate = star_where([&](auto&, StarId star) { return game.galaxy->position(star) == far; });
    const StarId well = star_where([](const StarBody& body, StarId) { return body.job == Job::well; });
    const auto refusal = [&](StarId target) {
        const auto route = check_route(view_for(game, blue), game[blue].home, target);
        return route ? "" : route.error();
    };

    CHECK_THAT(refusal(well), mentions("take a gate first"));
    set_owner(game, gate, blue);
    record_sightings(game);
    CHECK(refusal(well).empty());
    CHECK_THAT(refusal(far_gate), mentions("out of range"));
    game[blue].empire.garrisons = true;
    set_owner(game, well, blue);
    record_sightings(game);
    CHECK(refusal(far_gate).empty());
    CHECK(Course(*game.rules, space, near, far).length() < distance(near, far) * 2 / 3);
    const View view = view_for(game, blue);
    CHECK(defence_of(view, view.stars[well]).ships.empty());
    CHECK(game[blue].empire.debt == 0);
}

std::vector<StarId> beacons_in(const engine::GameState& game) {
    std::vector<StarId> beacons;
    for (const StarId star : game.galaxy->veil_stars()) {
        if (game.bodies[index(star)].landmark == Landmark::beacon) beacons.push_back(star);
    }
    return beacons;
}

void pass_turn(engine::GameState& game) {
    resolve_turn(game, std::vector<Orders>(game.seats.size()));
}

TEST_CASE("enough beacons, held for five turns after they light, win the game") {
    engine::GameState game = seeded_game(
        rules_from("extends = 'odyssey'\nbeacons = { first_turn = 3, turns = 5, bright_turn = [1] }"), 4, 1);
    const std::vector<StarId> beacons = beacons_in(game);
    const auto pass = [&](int turns) {
        for (int turn = 0; turn < turns; ++turn) resolve_turn(game, std::vector<Orders>(4));
    };
    for (const StarId star : std::span(beacons).first(3)) set_owner(game, star, red);
    pass(4);
    CHECK(public_view(game).beacon_count == BeaconCount{SeatSet::of(red), 2});
    CHECK(view_for(game, blue).stars[beacons[0]].owner == red);
    set_owner(game, beacons[0], green);
    pass(1);
    CHECK(game.beacon_count == BeaconCount{});
    set_owner(game, beacons[4], red);
    pass(4);
    CHECK_FALSE(game.outcome);
    pass(1);
    CHECK(game.outcome == Outcome{Ending::beacons, SeatSet::of(red), 10});
}

TEST_CASE("every seat can tell the turn in which a count of the beacons runs out, however early it starts") {
    const int seats = GENERATE(2, 4, 16);
    const Turn taken = GENERATE(1, 11, 12, 80);
    CAPTURE(seats, taken);
    engine::GameState game = seeded_game(rules_from("extends = 'odyssey'"), seats, 1);
    game.turn = taken;
    const int needed = beacons_to_win(*game.rules, game.galaxy->space());
    CHECK(needed == (seats == 2 ? 2 : 3));
    const std::vector<StarId> beacons = beacons_in(game);
    for (const StarId star : std::span(beacons).first(needed)) set_owner(game, star, red);
    const Turn foretold = beacon_lead(view_for(game, blue)).value().last_turn;
    while (!game.outcome) {
        CHECK(beacon_lead(view_for(game, blue)).value().last_turn == foretold);
        pass_turn(game);
    }
    CHECK(game.outcome == Outcome{Ending::beacons, SeatSet::of(red), foretold});
    CHECK((foretold - taken + 1 == game.rules->beacons.turns) == (taken == 80));
}

TEST_CASE("two sides with as many beacons start no count, and lit beacons give experience") {
    engine::GameState game =
        seeded_game(rules_from("extends = 'odyssey'\ndiscoveries.points_behind_percent = 0"), 6, 1);
    const std::vector<StarId> beacons = beacons_in(game);
    for (std::size_t place = 0; place < 6; ++place) set_owner(game, beacons[place], place < 3 ? red : blue);
    for (engine::Seat& seat : game.seats) seat.empire.odyssey.lore = {};
    pass_turn(game);
    CHECK(game[red].empire.experience == game[green].empire.experience);
    game.turn = game.rules->beacons.first_turn;
    pass_turn(game);
    CHECK(game[red].empire.experience == game[green].empire.experience + 3 * game.rules->beacons.experience);
    CHECK(game.beacon_count == BeaconCount{});
    CHECK_FALSE(beacon_lead(public_view(game)));
    set_owner(game, beacons[6], blue);
    CHECK(beacon_lead(public_view(game)).value().to_lose == 1);
    pass_turn(game);
    CHECK(game.beacon_count == BeaconCount{SeatSet::of(blue), 1});
}

TEST_CASE("finds and their guards are gone after their last turn, and guardians stay") {
    engine::GameState game = seeded_game(rules_from("extends = 'odyssey'"), 4, 1);
    const auto finds = [](const View& view) {
        return std::ranges::count_if(view.stars, [](const StarView& star) {
            return star.body.find != Find::none && star.body.find != Find::guardian;
        });
    };
    while (game.turn < game.rules->finds.last_turn) pass_turn(game);
    const View before = view_for(game, red);
    CHECK(finds(before) > 0);
    pass_turn(game);
    const View after = view_for(game, red);
    CHECK(finds(after) + finds(full_view(game)) == 0);
    CHECK(std::ranges::count(game.bodies, Find::guardian, &StarBody::find) == 4);
    for (const StarView& star : before.stars) {
        if (star.body.find == Find::derelict) CHECK(after.stars[star.id].ships.total() < star.ships.total());
    }
}

TEST_CASE("a relayed fleet can answer an attack in its last turn, and no attack is that quick") {
    Scenario s = frontier_post(still_odyssey("", true));
    s.at("Home").idle = ships(9, 9);
    s.send("Home", "Neutral", ships(9, 9));
    CHECK(arrival_turn(s.view(blue), {}, s.orders(blue).moves.front()) == 2);
    s.play(2);
    REQUIRE(s.owner("Neutral") == blue);
    s.at("Rival").idle = ships(3);
    s.send("Rival", "Home", ships(3));
    s.play(2);
    REQUIRE(s.view(blue).fleets.at(0).arrival == s.game.turn);
    const Ships help = s.at("Neutral").ships();
    s.send("Neutral", "Home", help);
    CHECK(arrival_turn(s.view(blue), {}, s.orders(blue).moves.front()) == s.game.turn);
    s.play();
    CHECK(s.game.report.battles.at(0).battle.defender.ships == help);
}

TEST_CASE("two sides need more of the stars, whether they are seats or teams") {
    const RulesetPtr rules = rules_from("extends = 'odyssey'");
    View view{.rules = rules, .star_count = 100};
    const auto goal = [&](std::initializer_list<int> teams) {
        view.seats.clear();
        for (const int team : teams) view.seats.push_back({.team = team});
        return stars_to_win(view);
    };
    CHECK(goal({0, 0}) == rules->few_sides.victory_percent[0]);
    CHECK(goal({1, 1, 2, 2}) == goal({0, 0}));
    CHECK(goal({1, 1, 0, 0}) == rules->few_sides.victory_percent[1]);
    CHECK(goal({0, 0, 0, 0}) == 51);
}

}  // namespace
}  // namespace brawl::test
