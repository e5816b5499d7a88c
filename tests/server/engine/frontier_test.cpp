#include "shared/game/frontier/prices.hpp"
#include "tests/server/engine/fixtures.hpp"

namespace brawl::test {
namespace {

/// With figures of its own, so that tuning the ruleset leaves these examples true.
Scenario frontier_border() {
    Scenario s = border(R"(extends = "frontier"
        stars.white.ore_120ths = 0
        treasury = { yield_percent = 100 }
        market = { step = 15, drift_percent = 15, spread_percent = 20, max_tons = 10 }
        defences.sentry = { cost = 200, turns = 2, found_within = 6, rammed_within = 2, strike_cost = 150 }
        defences.minefield = { cost = 500, turns = 2, limit = 1 }
        defences.fortress = { cost = 1500, turns = 3 }
        investment = { costs = [900, 1500] }
        relics = { attack_bonus = 5 }
        research = { to_hit = [70, 80], speed = [3], range = [13], scan = [18] })");
    s.empire(blue).gold = s.empire(red).gold = 10'000'000;
    return s;
}

}  // namespace

TEST_CASE("a shipyard's third share is gold, pooled across the empire") {
    Scenario s = frontier_border();
    s.body("Home") = {Colour::yellow, Colour::yellow, Job::shipyard};
    s.at("Home").split = {.attack = 100};
    s.at("Home").attack_stock = 100'000;
    s.orders(blue).splits = {{s["Home"], {.attack = 60, .gold = 40}}};
    s.play();
    CHECK(s.empire(blue).gold == 10'066'000);
    CHECK(s.at("Home").attack_stock == 199'000);
}

TEST_CASE("all of a turn's trades clear at one price, which rises with net demand and drifts back") {
    Scenario s = frontier_border();
    s.empire(red).ore = 2 * one_ton;
    s.orders(blue).frontier.trade_tons = 6;
    s.orders(red).frontier.trade_tons = -2;
    s.play();
    CHECK(s.game.market == Market{360, 6, 2});
    CHECK(s.empire(blue).gold == 10'000'000 - 6 * 360'000);
    CHECK(s.empire(blue).ore == 6 * one_ton);
    CHECK(s.empire(red).gold == 10'000'000 + 2 * 288'000);
    s.play();
    CHECK(s.game.market.price == 351);
    s.play(30);
    CHECK(s.game.market.price == 300);
    CHECK(clearing_price(s.game.rules->market, s.game.market, 160) == 900);
}

TEST_CASE("a buyer gets as many tons as its gold covers at the clearing price") {
    Scenario s = frontier_border();
    s.empire(blue).gold = 1'200'000;
    s.orders(blue).frontier.trade_tons = 5;
    CHECK(s.refusal(blue) == "That needs 300 more gold");
    s.orders(blue).frontier.trade_tons = 4;
    s.play();
    CHECK(s.game.market == Market{345, 3, 0});
}

TEST_CASE("buying and selling back never pays") {
    const int tons = GENERATE(1, 10);
    Scenario s = frontier_border();
    s.empire(blue).gold = 20'000'000;
    for (const int trade : {tons, tons, -tons, -tons}) {
        s.orders(blue).frontier.trade_tons = trade;
        s.play();
    }
    CHECK(s.empire(blue).gold < 20'000'000);
}

TEST_CASE("a seat chooses which class gets its ore, or saves it") {
    const auto [use, built] =
        GENERATE(std::pair(OreUse::defence, ships(1, 0, 0, 1)), std::pair(OreUse::save, ships(1, 1)));
    Scenario s = frontier_border();
    s.body("Home").job = Job::shipyard;
    s.at("Home").attack_stock = 600'000;
    s.at("Home").defence_stock = 300'000;
    s.empire(blue).ore = 5 * one_ton;
    s.orders(blue).frontier.ore_use = use;
    s.play();
    CHECK(s.at("Home").idle == built);
}

TEST_CASE("a minefield is hidden, fires before the first round and is then spent") {
    Scenario s = frontier_border();
    s.orders(blue).frontier.builds = {{Defence::minefield, s["Home"]}};
    s.play();
    CHECK(s.at("Home").minefields == 0);
    s.orders(blue).frontier.builds = {{Defence::minefield, s["Home"]}};
    CHECK(s.refusal(blue) == "Home has no room for another minefield");
    s.play();
    CHECK(s.empire(blue).gold == 9'500'000);
    CHECK(defence_of(s.view(blue), s.view(blue).stars[s["Home"]]).minefields == 1);
    CHECK(defence_of(s.view(red), s.view(red).stars[s["Home"]]).minefields == 0);

    s.at("Home").idle = armada;
    s.at("Rival").idle = ships(1);
    s.send("Rival", "Home", ships(1));
    s.play();
    CHECK(s.game.report.battles.at(0).battle.mines.shots > 0);
    CHECK(s.at("Home").minefields == 0);
}

TEST_CASE("a fortress is seen, cannot move and fights for its star") {
    Scenario s = frontier_border();
    s.orders(blue).frontier.builds = {{Defence::fortress, s["Home"]}};
    s.play(3);
    Ships fortress;
    fortress[s.game.rules->defences.fortress] = 1;
    CHECK(defence_of(s.view(red), s.view(red).stars[s["Home"]]).ships == fortress);
    s.send("Home", "Rear", fortress);
    CHECK_FALSE(s.refusal(blue).empty());
    s.at("Rival").idle = ships(0, 1);
    s.send("Rival", "Home", ships(0, 1));
    s.play();
    CHECK(s.owner("Home") == blue);
    CHECK(s.at("Home").fortresses == 1);
}

TEST_CASE("a sentry stands in open space within range and scans 8 squares") {
    Scenario s =
        with_far_rival({{"Home", 0, 0, Colour::white, blue}, {"Rival", 18, 0, Colour::white, red}, {"Post", 10, 9}},
                       "extends = 'frontier'\ndefences.sentry = { turns = 1, found_within = 6, rammed_within = 2 }");
    s.empire(blue).gold = s.empire(red).gold = 10'000'000;
    s.orders(blue).frontier.builds = {{.kind = Defence::sentry, .place = {10'001, 0}}};
    CHECK_THAT(s.refusal(blue), mentions("within range"));
    s.orders(blue).frontier.builds = {{.kind = Defence::sentry, .place = {10'000, 0}}};
    s.play();
    CHECK(s.view(blue).stars.contains(s["Rival"]));
    CHECK(s.view(red).sentries.empty());

    SECTION("a rival that comes near finds it, and can pay to destroy it") {
        s.game.sentries[0].view.place.x = 12'000;
        s.play();
        s.orders(red).frontier.strikes = {s.view(red).sentries.at(0).id};
        s.play();
        CHECK(s.happened(EventKind::sentry_lost, blue));
        CHECK(s.empire(red).gold < 10'000'000);
    }
    SECTION("a hostile fleet that passes it destroys it") {
        s.game.sentries[0].view.place = {14'000, 3'000};
        set_owner(s.game, s["Post"], red);
        s.at("Rival").idle = ships(1);
        s.send("Rival", "Post", ships(1));
        s.play(4);
    }
    CHECK(s.game.sentries.empty());
}

TEST_CASE("scrapping ships raises a star's output by a quarter a level, twice at most, until it is captured") {
    Scenario s = frontier_border();
    const auto scrap = [&](const Ships& fleet) { s.orders(blue).frontier.scraps = {{s["Home"], fleet}}; };
    s.at("Home").idle = ships(9);
    scrap(ships(1));
    s.play();
    CHECK(s.body("Home").upgrades == 0);
    scrap(ships(3));
    s.play();
    CHECK(s.view(blue)[blue].strength->production == 55'000 * 3 / 2 + 55'000);
    CHECK(s.at("Home").idle == ships(5));
    scrap(ships(1));
    CHECK(s.refusal(blue) == "Home is fully upgraded");
    set_owner(s.game, s["Home"], red);
    CHECK(s.body("Home").upgrades == 0);
}

TEST_CASE("one white star in each sector holds a relic, whose bonus goes to its owner") {
    const engine::GameState game = seeded_game(rules_from("extends = 'frontier'"), 5, 1);
    const auto holds_one = [](const StarBody& body) {
        return body.relic != Relic::none && body.colour == Colour::white;
    };
    CHECK(std::ranges::count_if(game.bodies, holds_one) == 5);

    Scenario s = frontier_border();
    s.body("Rear").relic = s.body("Home").relic = Relic::attack;
    s.at("Home").idle = armada;
    const Force expected = force_of(s.view(blue), blue, armada);
    s.send("Home", "Neutral", armada);
    s.play();
    CHECK(s.game.report.battles.at(0).battle.attacker == expected);
    CHECK(expected.attack_chance == 65);
    CHECK(expected.defence_chance == 60);
}

TEST_CASE("each level buys one step of research, in place of the ladder") {
    Scenario s = frontier_border();
    s.set_level(blue, 3);
    CHECK(abilities_of(s.game, blue) == abilities_of(s.game, red));
    s.orders(blue).frontier.research = {Branch::drives, Branch::drives};
    CHECK(s.refusal(blue) == "There is nothing more to learn about drives");
    s.orders(blue).frontier.research = {Branch::weapons, Branch::drives, Branch::sensors};
    s.play();
    CHECK(abilities_of(s.game, blue) == Abilities{70, 3'000, 13'000, 18'000, 0});
    s.orders(blue).frontier.research = {Branch::weapons};
    CHECK(s.refusal(blue) == "Each step of research needs a level");
}

TEST_CASE("with research, terraforming is chosen star by star, and a mine raised to purple may become a shipyard") {
    Scenario s = frontier_border();
    s.game[blue].research[index(Branch::terraforming)] = 2;
    s.empire(blue).terraforming_fund = 9'000'000;
    s.play();
    CHECK(s.body("Home").terraformed == 0);
    s.orders(blue).frontier.conversions = {s["Rear"]};
    CHECK_THAT(s.refusal(blue), mentions("not a mine that can become a shipyard"));
    s.orders(blue).frontier.terraform_queue = {s["Rear"], s["Rear"]};
    s.play();
    CHECK(s.body("Rear").colour == Colour::purple);
    CHECK(s.body("Home").colour == Colour::white);
    s.orders(blue).frontier.conversions = {s["Rear"]};
    s.play();
    CHECK(s.at("Rear").ships().total() > 0);
}

TEST_CASE("a fleet that retreats flies to its seat's nearest star") {
    Scenario s = frontier_border();
    s.at("Rear").idle = ships(0, 40);
    s.at("Rival").idle = ships(8, 30);
    s.send("Rear", "Rival", ships(0, 40)).retreat_percent = 10;
    s.play(4);
    const Battle battle = s.game.report.battles.at(0).battle;
    REQUIRE(battle.result == BattleResult::retreated);
    s.play();
    CHECK(s.at("Home").defending == battle.attackers_left);
}

}  // namespace brawl::test
