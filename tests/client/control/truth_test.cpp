#include "client/session/planning/budget.hpp"
#include "tests/client/control/player.hpp"
#include "tests/support/catch.hpp"

// What the screen tells the player, and what it advises.
using namespace brawl;
using namespace brawl::client;
using test::AtAFrontierScreen;
using test::AtTheScreen;

namespace {

std::string words_of(const std::vector<NewsItem>& news) {
    std::string words;
    for (const NewsItem& item : news) words += item.title + ": " + item.detail + "\n";
    return words;
}

}  // namespace

TEST_CASE_METHOD(AtTheScreen, "an aim at a rival gives the chance with the help in sight, and enough allows for it") {
    set_ships(sol, "wasp=60");
    const Sending enough{{Amount::Mode::enough}};
    const Prospect alone = aim(view, orders, odds_cache, {sol}, rigel, enough);
    CHECK(alone.help.empty());

    SECTION("ships at a star nearby") {
        view.stars[naos].position.x = 21 * one_square;
        set_ships(naos, "wasp=12");
    }
    SECTION("a fleet that is heading there") {
        view.fleets.push_back({.owner = rival,
                               .ships = ships("wasp=12"),
                               .position = {22 * one_square, 10 * one_square},
                               .heading = {-one_square, 0}});
    }
    const Prospect same = aim(view, orders, odds_cache, {sol}, rigel, {{Amount::Mode::by_type, alone.ships}});
    CHECK(same.help == ships("wasp=12"));
    CHECK(same.chance == alone.chance);
    CHECK(same.chance_with_help < 0.5);
    const Prospect wary = aim(view, orders, odds_cache, {sol}, rigel, enough);
    CHECK(wary.ships.total() > alone.ships.total());
    CHECK(wary.chance_with_help >= enough_chance);
}

TEST_CASE_METHOD(AtTheScreen, "ships that are too far, or flying elsewhere, are no help") {
    set_ships(naos, "wasp=12");
    view.fleets.push_back({.owner = rival,
                           .ships = ships("wasp=12"),
                           .position = {22 * one_square, 10 * one_square},
                           .heading = {0, one_square}});
    CHECK(aim(view, orders, odds_cache, {sol}, rigel, {}).help.empty());
}

TEST_CASE_METHOD(AtTheScreen, "an aim says what the target is worth") {
    const std::string output = points_text(output_of(*view.rules, view.stars[rigel].body, 3));
    CHECK(worth_text(view, view.stars[rigel]) == "Yellow shipyard · " + output + " a turn");
}

TEST_CASE_METHOD(AtAFrontierScreen,
                 "a chance that collapses in flight is told, with its causes, and again in the battle") {
    view.stars[vega].body.relic = Relic::attack;
    GameController& control = sit_down();
    next_turn();
    add_fleet(me, "wasp=12", rigel, 13);
    match->show(view);
    player->wait(1);
    CHECK(control.calls_to_act().empty());

    next_turn();
    set_ships(rigel, "wasp=10,bee=3");
    view.stars[vega].owner = rival;
    view.empire.holdings = {};
    view.empire.holdings.add({.id = sol});
    match->show(view);
    player->wait(1);
    REQUIRE(control.calls_to_act().size() == 1);
    const NewsItem warning = control.calls_to_act()[0].item;
    CHECK_THAT(warning.title, test::mentions("Attack on Rigel is down to"));
    CHECK_THAT(warning.detail, test::mentions("5 more defenders") && test::mentions("you lost a relic"));
    CHECK_THAT(words_of(control.recent_turns().news(12, control.names())), test::mentions("Relic lost at Vega"));

    const BattleReport report{
        rigel, me, rival, {force_of(view, me, ships("wasp=12")), defence_of(view, view.stars[rigel])}};
    next_turn();
    match->show(view);
    player->wait(1);
    CHECK_THAT(since_launch_text(control.recent_turns(), report, 13, odds_cache),
               test::mentions("At launch you had") && test::mentions("5 more defenders"));
}

TEST_CASE_METHOD(AtAFrontierScreen, "a relic gained is news") {
    view.stars[spica].body.relic = Relic::defence;
    const View before = view;
    next_turn();
    view.empire.holdings.add({.id = spica});
    CHECK_THAT(words_of(news_of(view, {}, &before)), test::mentions("Relic gained at Spica: You now have"));
}

TEST_CASE_METHOD(AtAFrontierScreen, "an offer that lapses is news to both sides, and its last turn says so") {
    const bool ours = GENERATE(false, true);
    view.offers = {{ours ? me : rival, ours ? rival : me, PactLevel::alliance, view.turn}};
    GameController& control = sit_down();
    if (!ours) CHECK_THAT(control.calls_to_act().at(0).item.detail, test::mentions("lapses when this turn ends"));
    next_turn();
    view.offers.clear();
    match->show(view);
    player->wait(1);
    CHECK_THAT(words_of(control.recent_turns().news(11, control.names())), test::mentions("Offer of alliance lapsed"));
}

TEST_CASE_METHOD(AtTheScreen, "earlier turns are in the list after coming back to a game") {
    match.emplace(view);
    for (const bool paid : {true, false, false}) {
        next_turn();
        if (paid) view.report.events.push_back({.kind = EventKind::debt_paid, .seat = me});
        match->show(view);
    }
    GameController& control = sit_down();
    CHECK(control.recent_turns().turns() == std::vector<Turn>{13, 12, 11, 10});
    CHECK_THAT(words_of(control.recent_turns().news(11, control.names())), test::mentions("debt paid"));
}

TEST_CASE_METHOD(AtTheScreen, "garrisons are advised only where they help and free ships do not") {
    SECTION("a free move saves the star") {
        set_ships(sol, "wasp=80");
        add_fleet(rival, "wasp=30", vega, 12);
        const GarrisonAdvice* advice = sit_down().garrison_advice();
        REQUIRE(advice != nullptr);
        CHECK(advice->kind == GarrisonAdvice::Kind::send_ships);
        CHECK(advice->chance_with_garrisons < 0.1);
        orders.moves = advice->relief;
        CHECK(chance_to_hold(odds_cache, find_threats(view, orders).at(0)) >= enough_chance);
    }
    SECTION("only garrisons come in time") {
        add_fleet(rival, "wasp=7", vega, 10);
        const GarrisonAdvice* advice = sit_down().garrison_advice();
        REQUIRE(advice != nullptr);
        CHECK(advice->kind == GarrisonAdvice::Kind::buy);
    }
    SECTION("nothing saves it") {
        add_fleet(rival, "wasp=90", vega, 12);
        CHECK(sit_down().garrison_advice() == nullptr);
    }
    SECTION("it is safe") {
        add_fleet(rival, "wasp=1", sol, 12);
        CHECK(sit_down().garrison_advice() == nullptr);
    }
}

TEST_CASE_METHOD(AtAFrontierScreen, "the market's figures add up, and an order past the gold is refused in words") {
    const MarketRules& rules = view.rules->market;
    view.market.price = GENERATE_COPY(rules.base_price, rules.import_price);
    view.empire.gold = Points{2} * view.market.price * one_point;
    GameController& control = sit_down();
    const int most = most_tons_affordable(view, {});
    REQUIRE(control.order([&](Orders& all) { all.frontier.trade_tons = most; }));
    const Budget budget = budget_of(view, control.orders());
    CHECK(budget.purchase > 0);
    CHECK(budget.left >= 0);
    CHECK(budget.in_hand - budget.purchase - budget.held_back == budget.left);
    CHECK_THAT(trade_terms(budget), test::mentions(points_text(budget.purchase)));
    if (view.market.price == rules.import_price) {
        CHECK_THAT(trade_terms(budget), test::mentions(points_text(budget.held_back) + " more held back"));
    }
    CHECK_FALSE(control.order([&](Orders& all) { all.frontier.trade_tons = most + 1; }));
    CHECK_THAT(player->told<effect::Complaint>(), test::mentions("gold"));
}
