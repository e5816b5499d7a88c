#include <set>

#include "shared/game/odds.hpp"
#include "shared/game/odyssey/card_text.hpp"
#include "shared/game/odyssey/design_advice.hpp"
#include "shared/game/odyssey/spells.hpp"
#include "shared/game/plans.hpp"
#include "shared/game/ruleset_file.hpp"
#include "shared/game/text.hpp"
#include "tests/server/odyssey/fixtures.hpp"

namespace brawl::test {
namespace {

TEST_CASE("a level offers one card of each kind, and keeps the doctrine for a player who does not choose") {
    Scenario s = frontier_post();
    s.empire(blue).experience = s.game.rules->levels[2].points;
    s.play();
    const OdysseyEmpire& empire = s.empire(blue).odyssey;
    const std::vector<CardId> offer = empire.offer;
    REQUIRE(offer.size() == 3);
    for (std::size_t place = 0; place < 3; ++place) CHECK(index(s.game.rules->discoveries[offer[place]].kind) == place);
    s.orders(blue).odyssey.keep =
        card_called(*s.game.rules, s.game.rules->discoveries[offer[1]].key == "gun" ? "shield" : "gun");
    CHECK_THAT(s.refusal(blue), mentions("not on offer"));
    s.orders(blue).odyssey.keep = offer[2];
    s.play();
    CHECK(empire.lore.cards.contains(offer[2]));
    CHECK(s.view(red)[blue].lore == Lore{});

    const CardId doctrine = empire.offer.at(0);
    s.play(2);
    CHECK_FALSE(empire.lore.cards.contains(doctrine));
    s.play();
    CHECK(s.happened(EventKind::card_picked, blue));
    CHECK(s.view(red)[blue].lore.cards.contains(doctrine));
    CHECK(empire.offer.empty());
}

TEST_CASE("a design takes its class's place, is secret until seen, and cannot change once built") {
    Scenario s = frontier_post();
    s.body("Rear").job = s.body("Home").job = Job::shipyard;
    s.at("Rear").split = s.at("Home").split = {100};
    const CardId gun = card_called(*s.game.rules, "gun");
    const DesignOrder order{0, {.name = "Sting", .hull = 1, .modules = {gun, gun}}};
    s.orders(blue).odyssey.designs = {order};
    CHECK_THAT(s.refusal(blue), mentions("not discovered the Gun"));

    teach(s, blue, "gun");
    s.at("Rear").attack_stock = s.at("Home").attack_stock = 1300 * one_point;
    s.orders(blue).odyssey = {.designs = {order}, .patterns = {{s["Home"], ShipClass::attack, Pattern::stock}}};
    s.play();
    CHECK(describe(roster_of(s.view(blue), blue), s.at("Rear").idle) == "1 Sting");
    CHECK(describe(roster_of(s.view(blue), blue), s.at("Home").idle) == "2 Wasps");
    CHECK(s.view(red)[blue].designs.empty());
    s.orders(blue).odyssey.designs = {order};
    CHECK_THAT(s.refusal(blue), mentions("can no longer change"));

    s.send("Rear", "Home", s.at("Rear").idle);
    s.play(3);
    CHECK(s.view(red)[blue].designs.at(0)->type.attack_dice == 6);
}

TEST_CASE("a fleet flies at the pace of its slowest ship") {
    Scenario s = frontier_post(still_odyssey("cards.drive.pace_percent = 90\nhulls.dart.pace_percent = 10"));
    s.orders(blue).odyssey.designs = {{0, {.name = "Swift", .modules = {teach(s, blue, "drive")}}}};
    s.play();
    s.at("Rear").idle = {{1, 0, 0, 0, 2}};
    s.send("Rear", "Home", {{0, 0, 0, 0, 1}});
    s.send("Rear", "Home", {{1, 0, 0, 0, 1}});
    const View view = s.view(blue);
    const Orders orders = s.orders(blue);
    s.play();
    CHECK(s.game.fleets.at(0).arrival == view.turn + 2);
    CHECK(s.game.fleets.at(1).arrival == view.turn + 5);
    CHECK(arrival_turn(view, orders, orders.moves[0]) == s.game.fleets[0].arrival);
}

TEST_CASE("odds with designs and opening shots are those of the dice") {
    const RulesetPtr rules = built_in_ruleset("odyssey").value();
    Dice dice(3);
    for (int battle = 0; battle < 12; ++battle) {
        std::array<Force, 2> sides;
        for (Force& side : sides) {
            side = plain_force({{dice.below(4), dice.below(4), 0, 0, 1 + dice.below(3), 1 + dice.below(3)}}, 65);
            const auto figure = [&](int low, int high) { return static_cast<std::uint8_t>(dice.between(low, high)); };
            side.own = {Fighter{figure(3, 9), 1, figure(1, 2), figure(0, 6)},
                        Fighter{1, figure(2, 4), figure(1, 4), 0, true}};
        }
        const Odds exact = battle_odds(*rules, sides[0], sides[1]);
        REQUIRE(exact.exact);
        CHECK(sampled_odds(*rules, sides[0], sides[1], 10'000, battle).win == Approx(exact.win).margin(0.02));
    }
}

/// Every way to fill each hull with one module or two.
std::vector<ShipType> all_plain_designs(const Ruleset& rules, ShipClass ship_class) {
    const std::vector<CardId> modules = modules_in(rules, {(std::uint64_t{1} << rules.discoveries.cards.size()) - 1});
    std::vector<ShipType> types;
    for (std::size_t hull = 0; hull < rules.designs.hulls.size(); ++hull) {
        for (const CardId module : modules) {
            for (const int count : {1, rules.designs.hulls[hull].slots}) {
                Blueprint plan{rules.designs.hulls[hull].key, ship_class, hull, std::vector(count, module)};
                if (check_blueprint(rules, plan)) types.push_back(design_of(rules, plan).type);
            }
        }
    }
    return types;
}

TEST_CASE("every design has a counter, and each hull has a design that beats one of every other") {
    const RulesetPtr rules = built_in_ruleset("odyssey").value();
    std::vector<ShipType> types = all_plain_designs(*rules, ShipClass::attack);
    for (ShipType& type : all_plain_designs(*rules, ShipClass::defence)) types.push_back(std::move(type));
    std::set<std::pair<std::string, std::string>> hull_beats;
    std::size_t last_counter = 0;
    for (const ShipType& type : types) {
        bool beaten = false;
        for (std::size_t tried = 0; tried < types.size() && !beaten; ++tried) {
            const std::size_t other = (last_counter + tried) % types.size();
            const auto [own, theirs] = duel_at_equal_cost(*rules, 68, types[other], type);
            beaten = sampled_odds(*rules, own, theirs, 150, 1).win > 0.55;
            if (!beaten) continue;
            hull_beats.emplace(types[other].name, type.name);
            last_counter = other + 31;
        }
        CAPTURE(type.name, type.ship_class, type.attack_dice, type.opening_dice, type.defence_dice, type.hits,
                type.cost);
        CHECK(beaten);
    }
    CHECK(hull_beats.size() == 9);
}

TEST_CASE("the suggested design for a new module is legal and carries it") {
    Scenario s = frontier_post();
    for (const CardId module :
         modules_in(*s.game.rules, {(std::uint64_t{1} << s.game.rules->discoveries.cards.size()) - 1})) {
        s.empire(blue).odyssey.offer = {module};
        const auto advice = advise_design(s.view(blue), {}, module);
        REQUIRE(advice);
        CHECK(std::ranges::count(advice->order.blueprint.modules, module) > 0);
        s.orders(blue).odyssey = {.keep = module, .designs = {advice->order}};
        CHECK(s.refusal(blue).empty());
    }
}

TEST_CASE("a battle is fought with the forces that the caster was shown") {
    Scenario s = frontier_post();
    s.at("Home").idle = ships(10, 10);
    s.at("Rival").idle = ships(10, 10);
    teach(s, blue, "gunnery");
    teach(s, red, "screens");
    s.send("Home", "Rival", ships(10, 10));
    s.orders(blue).odyssey.casts = {{teach(s, blue, "cloak"), s["Home"]}, {teach(s, blue, "far-sight"), s["Rival"]}};
    s.play();
    CHECK(s.view(red).fleets.empty());
    s.orders(red).odyssey.casts = {{teach(s, red, "ward"), s["Rival"]}};
    s.play();
    REQUIRE(s.view(red).fleets.size() == 1);
    CHECK(s.view(red).fleets[0].cloak == s.game.fleets.at(0).cloak);
    s.orders(blue).odyssey.casts = {{teach(s, blue, "storm"), s["Rival"]}};
    const View view = s.view(blue);
    const Orders orders = s.orders(blue);
    s.play();
    const Battle& battle = s.game.report.battles.at(0).battle;
    CHECK(battle.attacker == arriving_force(view, orders, s["Rival"], view.turn));
    CHECK(battle.defender == defence_under(view, orders, view.stars[s["Rival"]], view.turn));
    CHECK(battle.defender.ships.total() < 20);
    CHECK(battle.attacker.attack_chance > battle.attacker.defence_chance);
    CHECK(s.happened(EventKind::storm_suffered, red));
}

TEST_CASE("a fleet cannot dodge a storm by leaving") {
    Scenario s = frontier_post(still_odyssey("cards.storm.amount = 50"));
    s.at("Rival").idle = ships(10, 4);
    s.send("Rival", "Home", ships(10));
    s.orders(blue).odyssey.casts = {{teach(s, blue, "storm"), s["Rival"]}};
    s.play();
    CHECK(s.game.fleets.at(0).ships == ships(5));
    CHECK(s.at("Rival").ships() == ships(0, 2));
}

TEST_CASE("a rival's doctrine is not told as the player's own") {
    const RulesetPtr rules = built_in_ruleset("odyssey").value();
    for (const Card& card : rules->discoveries.cards) {
        if (card.kind != Card::Kind::doctrine) continue;
        CHECK(keyword(card_text(*rules, card)).contains("you"));
        CHECK_FALSE(keyword(card_text(*rules, card, Whose::rivals)).contains("you"));
    }
}

TEST_CASE("haste and a gate shorten flights, for aether") {
    Scenario s = frontier_post();
    s.at("Rear").idle = ships(2);
    const CardId haste = teach(s, blue, "haste");
    const CardId gate = teach(s, blue, "gate");
    s.send("Rear", "Home", ships(1));
    s.orders(blue).odyssey.casts = {{haste, s["Rear"]}};
    s.play();
    CHECK(s.game.fleets.at(0).arrival < 6);
    s.send("Rear", "Home", ships(1));
    s.orders(blue).odyssey.casts = {{gate, s["Home"]}};
    s.play();
    CHECK(s.at("Home").defending.total() + std::ssize(s.game.fleets) == 2);
    CHECK(s.at("Home").defending.total() >= 1);
    s.orders(blue).odyssey.casts = {{gate, s["Rival"]}};
    CHECK_THAT(s.refusal(blue), mentions("not yours"));
    s.empire(blue).odyssey.aether = 0;
    s.orders(blue).odyssey.casts = {{gate, s["Home"]}};
    CHECK_THAT(s.refusal(blue), mentions("0 aether"));
}

TEST_CASE("a fleet can be recalled once, by a seat that has the doctrine") {
    Scenario s = frontier_post();
    s.at("Rear").idle = ships(2);
    s.send("Rear", "Home", ships(2));
    s.play(4);
    s.orders(blue).odyssey.recalls = {s.game.fleets.at(0).id};
    CHECK_THAT(s.refusal(blue), mentions("cannot be recalled"));
    teach(s, blue, "homing");
    s.orders(blue).odyssey.recalls = {s.game.fleets.at(0).id};
    s.play();
    s.orders(blue).odyssey.recalls = {s.game.fleets.at(0).id};
    CHECK_THAT(s.refusal(blue), mentions("turned back already"));
    s.play();
    CHECK(s.at("Rear").defending == ships(2));
}

TEST_CASE("doctrines and peoples pay after a conquest") {
    Scenario s =
        frontier_post(still_odyssey("cards.salvage.amount = 50\ncards.militia.amount = 3\ncards.plunder.amount = 100"));
    for (const char* key : {"salvage", "militia", "plunder"}) teach(s, blue, key);
    s.body("Rival").job = Job::shipyard;
    s.at("Rival").idle = ships(30);
    s.at("Home").idle = host_of_ships;
    s.send("Home", "Rival", host_of_ships);
    s.play(2);
    s.at("Rival").attack_stock = s.at("Rival").defence_stock = 0;
    s.play();
    const Battle& battle = s.game.report.battles.at(0).battle;
    const int lost = (host_of_ships - battle.attackers_left)[1];
    REQUIRE(lost > 4);
    CHECK(s.at("Rival").defending == battle.attackers_left + ships(0, 3 + (lost + 1) / 2));
    CHECK(s.at("Rival").attack_stock + s.at("Rival").defence_stock > 100 * one_point);
}

TEST_CASE("a fault in a card, a people or a mix of systems names its line") {
    const auto error = [](std::string_view text) {
        return parse_ruleset("extends = 'odyssey'\n" + std::string(text), "file").error();
    };
    CHECK_THAT(error("\ncards.gun.attack_dice = 99"), mentions("file:3: cards.gun.attack_dice"));
    CHECK_THAT(error("people.hive.module = 'storm'"), mentions("file:2: people.hive.module"));
    CHECK_THAT(error("cards.storm.spell = 'hail'"), mentions("far-sight"));
    CHECK_THAT(error("discoveries.deck = ['gun', 'nonesuch']"), mentions("cards.nonesuch"));
    CHECK_THAT(error("veil.enabled = false"), mentions("needs the Veil"));
    CHECK_THAT(error("discoveries.enabled = false"), mentions("discoveries.enabled on"));
    const RulesetPtr odyssey = built_in_ruleset("odyssey").value();
    CHECK(to_toml(*parse_ruleset(to_toml(*odyssey)).value()) == to_toml(*odyssey));
    CHECK_FALSE(to_toml(*built_in_ruleset("frontier").value()).contains("veil"));
}

}  // namespace
}  // namespace brawl::test
