#include "proto/game.pb.h"
#include "server/engine/size.hpp"
#include "server/engine/turn.hpp"
#include "server/record/state_codec.hpp"
#include "shared/game/order_check.hpp"
#include "shared/wire/game_codec.hpp"
#include "shared/wire/limits.hpp"
#include "shared/wire/parsing.hpp"
#include "tests/scenarios/scenario.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

void check_that_it_is_sent(const View& view) {
    v1::View message;
    wire::encode(view, message);
    const std::string bytes = message.SerializeAsString();
    CHECK(bytes.size() < wire::max_server_frame_bytes);
    const auto parsed = wire::parse_within<v1::View>(bytes, wire::max_server_message_memory);
    REQUIRE(parsed);
    CHECK((wire::decode(**parsed, view.rules) == view));
}

TEST_CASE("The richest game that is accepted is saved and shown") {
    Scenario world(rows_of_stars(max_stars), R"(
        extends = "frontier"
        production.stars_to_double = 1
        treasury.yield_percent = 1000
        investment.enabled = false
        defences.enabled = false
        victory = { numerator = 1, denominator = 1, turn_limit = 2400 }
        ships = { wasp.cost = 1000000, bee.cost = 1000000, hornet.cost = 1000000, yellow-jacket.cost = 1000000 }
        stars.yellow.production = 10000)");
    engine::GameState& game = world.game;
    REQUIRE(engine::check_setup({.rules = game.rules, .seats = 2, .stars_per_seat = max_stars / 2}));
    for (std::size_t star = 0; star < game.bodies.size(); ++star) {
        if (!game.owners[star]) set_owner(game, static_cast<StarId>(star), blue);
    }
    Empire& empire = game[blue].empire;
    for (Holding& holding : empire.holdings) holding.split = {.attack = 0, .gold = 100};
    resolve_turn(game, std::vector<Orders>(2));
    // Every turn mints the same, so this stands for all the others.
    empire.gold *= game.rules->turn_limit - 1;
    resolve_turn(game, std::vector<Orders>(2));
    REQUIRE(empire.gold > 900'000'000'000'000'000);

    const record::Foundation foundation{.rules = game.rules, .galaxy = game.galaxy, .dice_key = game.dice_key};
    CHECK((record::decode_state(record::encode_state(game), foundation) == game));
    check_that_it_is_sent(view_for(game, blue));
}

TEST_CASE("A view of the most fleets, battles and rounds that a game can have fits the protocol") {
    const engine::GameState game = seeded_game(
        rules_from("extends = 'frontier'\ngalaxy.stars_per_seat = 5\ncombat.max_rounds = 50"), max_seats, 1);
    REQUIRE(game.fleet_limit * max_seats == engine::most_fleets);
    View view = full_view(game);
    const Ships mixed = ships(150, 150, 150, 150);
    const Point far{-999'999, -999'999};
    view.fleets.assign(engine::most_fleets, {.id = FleetId{~0ULL},
                                             .owner = gold,
                                             .ships = mixed,
                                             .position = far,
                                             .heading = {-700, -700},
                                             .target = StarId{70},
                                             .arrival = 5000,
                                             .origin = StarId{71},
                                             .rallying = true,
                                             .retreat_percent = 99});
    const Force force = plain_force(mixed, 90);
    view.report.battles.assign(
        max_stars * max_seats,
        {.defender = red,
         .battle = {.attacker = force, .defender = force, .attackers_left = mixed, .defenders_left = mixed}});
    const Volley volley{.shots = 600, .hits = 600, .blocked = 300, .destroyed = ships(1, 1, 1, 1)};
    for (std::size_t battle = 0; battle <= engine::most_reported_rounds / 50; ++battle) {
        view.report.battles[battle].battle.rounds.assign(50, {volley, volley});
    }
    check_that_it_is_sent(view);
}

}  // namespace
}  // namespace brawl::test
