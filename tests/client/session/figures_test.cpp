#include "client/session/words/figures.hpp"

#include "client/session/planning/order_list.hpp"
#include "tests/client/session/small_galaxy.hpp"
#include "tests/support/catch.hpp"

using namespace brawl;
using namespace brawl::client;
using test::SmallGalaxy;

namespace {

std::optional<Figure> figure_about(const View& view, const Orders& orders, Figure::Topic topic) {
    const std::vector<Figure> figures = empire_figures(Planner(std::make_shared<View>(view), orders));
    const auto found = std::ranges::find(figures, topic, &Figure::topic);
    return found == figures.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

TEST_CASE_METHOD(SmallGalaxy, "the debt shows what drafted garrisons cost and when they are paid") {
    CHECK(figure_about(view, orders, Figure::Topic::debt)->value == "none");
    orders.buy_garrisons = true;
    // Two shipyards each pay half of 165 a turn.
    CHECK(figure_about(view, orders, Figure::Topic::debt)->value == "3,000 · 19 turns");
}

TEST_CASE_METHOD(SmallGalaxy, "the level says what the next one takes, brings and costs") {
    view.seats[0].level = 1;
    view.empire.experience = 20;
    const std::string words = figure_about(view, orders, Figure::Topic::level)->explanation;
    CHECK_THAT(words, test::mentions("3 conquests"));
    CHECK_THAT(words, test::mentions("70% to hit"));
    CHECK_THAT(words, test::mentions("about 500"));
}

TEST_CASE("gold and research show only where their systems are on") {
    const std::string ruleset = GENERATE("blitz", "frontier");
    SmallGalaxy galaxy(ruleset);
    galaxy.view.seats[0].level = 1;
    CHECK(figure_about(galaxy.view, {}, Figure::Topic::gold).has_value() == (ruleset == "frontier"));
    CHECK(figure_about(galaxy.view, {}, Figure::Topic::level)->urgent == (ruleset == "frontier"));
}

TEST_CASE("every order of the optional systems is listed, and can be deleted") {
    const SmallGalaxy galaxy("frontier");
    Orders orders{.frontier = {.trade_tons = 2,
                               .ore_use = OreUse::save,
                               .builds = {{Defence::minefield, galaxy.sol}},
                               .strikes = {SentryId{1}},
                               .scraps = {{galaxy.sol, galaxy.ships("bee=3")}},
                               .research = {Branch::drives},
                               .terraform_queue = std::vector{galaxy.vega},
                               .conversions = {galaxy.vega},
                               .proposals = {{galaxy.rival, PactLevel::truce}},
                               .gifts = {{galaxy.rival, 50}}}};
    const std::vector<OrderLine> lines = list_orders(galaxy.view, orders, {});
    CHECK(lines.size() == 10);
    for (const OrderLine& line : lines) line.remove(orders);
    CHECK(orders == Orders{});
}

TEST_CASE("saying no is listed as notice only while a pact stands without one") {
    SmallGalaxy galaxy("frontier");
    const Orders orders{.frontier = {.proposals = {{galaxy.rival, PactLevel::none}}}};
    const auto listed = [&] { return list_orders(galaxy.view, orders, {}).at(0).detail; };
    CHECK(listed() == "Decline");
    galaxy.view.pacts = {{galaxy.me, galaxy.rival, PactLevel::truce}};
    CHECK(listed() == "Give notice");
    galaxy.view.pacts[0].ends = 12;
    CHECK(listed() == "Decline");
}
