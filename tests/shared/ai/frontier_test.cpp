#include <set>

#include "tests/shared/ai/scene.hpp"

namespace brawl::test {
namespace {

/// The bot between two rivals of its own size.
Scene between_rivals() {
    Scene scene("frontier");
    scene.star(20, 20, me);
    scene.star(28, 20, rival);
    scene.star(20, 28, third);
    for (SeatView& seat : scene.view.seats) seat.stars = 15;
    return scene;
}

void note_uses(const Orders& orders, std::set<std::string>& used) {
    const FrontierOrders& frontier = orders.frontier;
    for (const SplitOrder& order : orders.splits) used.insert(order.split.gold > 0 ? "mint" : "build ships");
    for (const Move& move : orders.moves) used.insert(move.retreat_percent > 0 ? "retreat" : "stand");
    for (const Build& build : frontier.builds) used.emplace(defence_names[index(build.kind)]);
    for (const Branch branch : frontier.research) used.emplace(branch_names[index(branch)]);
    for (const Proposal& proposal : frontier.proposals) used.emplace(pact_names[index(proposal.level)]);
    if (frontier.trade_tons != 0) used.insert(frontier.trade_tons > 0 ? "buy" : "sell");
    if (frontier.ore_use) used.insert("ration ore");
    if (!frontier.strikes.empty()) used.insert("strike");
    if (!frontier.scraps.empty()) used.insert("scrap");
    if (frontier.terraform_queue) used.insert("terraform");

    if (!frontier.gifts.empty()) used.insert("give");
}

}  // namespace

TEST_CASE("Captains use every part of every frontier system") {
    const sim::Arena arena =
        arena_of("frontier", {"captain:marshal", "captain:raider", "captain:builder", "captain:turtle"});
    std::set<std::string> used;
    for (int game = 0; game < 24; ++game) {
        played(arena, game, [&](const engine::GameState&, std::span<const Orders> all) {
            for (const Orders& orders : all) note_uses(orders, used);
        });
    }
    for (const char* use : {"mint",    "buy",   "sell",    "ration ore", "sentry",  "minefield",    "fortress",
                            "strike",  "scrap", "weapons", "drives",     "sensors", "terraforming", "terraform",
                            "retreat", "truce", "trade",   "alliance",   "none",    "give"}) {
        CAPTURE(use);
        CHECK(used.contains(use));
    }
}

TEST_CASE("A captain turns a raised mine into a shipyard when ore is cheap") {
    Scene scene("frontier");
    scene.star(10, 10, me);
    const StarId mine = scene.star(16, 10, me, "", Colour::coral);
    scene.view.stars[mine].body.colour = Colour::purple;
    scene.view.market.price = 100;
    CHECK(scene.orders("captain:marshal").frontier.conversions == std::vector{mine});
    scene.view.market.price = 900;
    CHECK(scene.orders("captain:marshal").frontier.conversions.empty());
}

TEST_CASE("A captain answers an offer") {
    Scene scene = between_rivals();
    PactLevel offered = PactLevel::truce;
    PactLevel answer = PactLevel::none;
    SECTION("yes to peace on one of two fronts") {
        answer = PactLevel::truce;
    }
    SECTION("no to peace on its only front") {
        scene.view.pacts.push_back({me, third, PactLevel::truce});
    }
    SECTION("no to a seat that is about to win") {
        scene.view.seats[index(rival)].stars = 34;
    }
    SECTION("no to sharing a victory without need") {
        offered = PactLevel::alliance;
    }
    SECTION("yes to an alliance against a seat that is about to win") {
        scene.view.seats[index(third)].stars = 34;
        offered = answer = PactLevel::alliance;
    }
    scene.view.offers.push_back({rival, me, offered, scene.view.turn + 2});
    CHECK(std::ranges::count(scene.orders("captain:marshal").frontier.proposals, Proposal{rival, answer}) == 1);
}

TEST_CASE("A captain keeps a truce until it has no one else to fight") {
    Scene scene = between_rivals();
    scene.view.pacts.push_back({me, rival, PactLevel::trade});
    const Proposal notice{rival, PactLevel::none};
    CHECK(std::ranges::count(scene.orders("captain:marshal").frontier.proposals, notice) == 0);
    scene.view.stars[StarId{2}].owner = rival;
    CHECK(std::ranges::count(scene.orders("captain:marshal").frontier.proposals, notice) == 1);
}

TEST_CASE("A captain keeps a pact when it turns down a closer one, and leaves one whatever is on offer") {
    Scene scene = between_rivals();
    scene.view.pacts.push_back({me, rival, PactLevel::trade});
    scene.view.offers.push_back({rival, me, PactLevel::alliance, scene.view.turn + 2});
    const Proposal notice{rival, PactLevel::none};
    CHECK(std::ranges::count(scene.orders("captain:marshal").frontier.proposals, notice) == 0);
    scene.view.stars[StarId{2}].owner = rival;
    CHECK(std::ranges::count(scene.orders("captain:marshal").frontier.proposals, notice) == 1);
}

TEST_CASE("The price of ore steers a captain's trades and its taste for mines") {
    Scene scene("extends = 'frontier'\ntreasury.yield_percent = 250");
    scene.star(10, 10, me, "wasp=2,bee=2");
    const StarId mine = scene.star(16, 10, {}, "", Colour::coral);
    const StarId shipyard = scene.star(10, 16, {}, "", Colour::purple);
    scene.view.empire.gold = 2000 * one_point;

    scene.view.market.price = 60;
    const Orders cheap = scene.orders("captain:marshal/ore-bid=0.8");
    CHECK(cheap.frontier.trade_tons > 0);
    CHECK_FALSE(sent_to(cheap, shipyard).empty());

    scene.view.market.price = 900;
    scene.view.empire.ore = 3 * one_ton;
    const Orders dear = scene.orders("captain:marshal/ore-bid=0.8");
    CHECK(dear.frontier.trade_tons == -3);
    CHECK_FALSE(sent_to(dear, mine).empty());
}

}  // namespace brawl::test
