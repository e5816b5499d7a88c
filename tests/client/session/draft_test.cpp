#include "client/session/planning/draft.hpp"

#include "client/session/planning/order_list.hpp"
#include "client/session/planning/planner.hpp"
#include "shared/game/order_check.hpp"
#include "tests/client/session/small_galaxy.hpp"
#include "tests/support/property.hpp"

using namespace brawl;
using namespace brawl::client;
using test::SmallGalaxy;

TEST_CASE_METHOD(SmallGalaxy, "undo and redo walk through the edits, and a new edit ends the redo") {
    Draft draft;
    REQUIRE(draft.edit(view, [&](Orders& all) { add_moves(all, {{sol, rigel, ships("wasp=3")}}); }));
    REQUIRE(draft.edit(view, [&](Orders& all) { add_moves(all, {{sol, rigel, ships("wasp=2")}}); }));
    REQUIRE(draft.orders().moves == std::vector<Move>{{sol, rigel, ships("wasp=5")}});
    REQUIRE(draft.undo());
    CHECK(draft.orders().moves[0].ships == ships("wasp=3"));
    REQUIRE(draft.redo());
    CHECK(draft.orders().moves[0].ships == ships("wasp=5"));
    REQUIRE(draft.undo());
    REQUIRE(draft.edit(view, [](Orders& all) { all.buy_garrisons = true; }));
    CHECK_FALSE(draft.redo());
}

TEST_CASE_METHOD(SmallGalaxy, "a refused edit changes nothing") {
    Draft draft;
    CHECK_FALSE(draft.edit(view, [&](Orders& all) { add_moves(all, {{sol, rigel, ships("wasp=11")}}); }));
    CHECK(draft.orders() == Orders{});
    CHECK_FALSE(draft.can_undo());
}

TEST_CASE_METHOD(SmallGalaxy, "one drag of a slider undoes as one step") {
    Draft draft;
    for (const int attack : {90, 80, 70}) {
        REQUIRE(draft.edit(view, [&](Orders& all) { set_split(view, all, sol, {attack}); }, "split"));
    }
    CHECK(draft.orders().splits.size() == 1);
    draft.undo();
    CHECK(draft.orders() == Orders{});
}

TEST_CASE_METHOD(SmallGalaxy, "a setting put back as it was leaves no order") {
    set_split(view, orders, sol, {50});
    set_split(view, orders, sol, {100});
    set_rally(view, orders, sol, {Rally::Mode::own, vega});
    set_rally(view, orders, sol, {Rally::Mode::empire, vega});
    set_empire_rally(view, orders, vega);
    set_empire_rally(view, orders, std::nullopt);
    CHECK(orders == Orders{});
}

TEST_CASE_METHOD(SmallGalaxy, "editing a standing order cancels it and drafts its successor") {
    view.empire.standing.push_back({StandingId{7}, 12, {sol, rigel, ships("wasp=10")}});
    Move move = planned_moves(view, orders).at(0);
    CHECK(move.delay == 2);
    move.ships = ships("wasp=8");
    CHECK(replace_move(view, orders, 0, move) == 0);
    CHECK(check_orders(view, orders));
    CHECK(planned_moves(view, orders) == std::vector{move});
}

TEST_CASE_METHOD(SmallGalaxy, "each line of the order list removes its own order") {
    orders = {.moves = {{sol, rigel, ships("wasp=3")}, {vega, sol, ships("wasp=1"), 2}},
              .splits = {{sol, {40}}},
              .rallies = {{vega, {Rally::Mode::stay}}},
              .empire_rally = EmpireRallyOrder{sol},
              .buy_garrisons = true};
    CHECK(list_orders(view, orders, {})[1].detail == "1 ship · leaves 12 · arrives 13");
    for (std::size_t left = 6; left > 0; --left) {
        const std::vector<OrderLine> lines = list_orders(view, orders, {});
        REQUIRE(lines.size() == left);
        lines[left / 2].remove(orders);
    }
    CHECK(orders == Orders{});
}

TEST_CASE_METHOD(SmallGalaxy, "any edits leave legal orders, and undo leads back to none") {
    test::check_property(40, [&](const std::vector<std::array<std::uint8_t, 3>>& edits) {
        Planner planner(std::make_shared<View>(view), {});
        for (const auto& edit : edits) {
            Move move{static_cast<StarId>(edit[0] % 2), static_cast<StarId>(edit[1] % 5)};
            move.ships[0] = edit[2] % 6;
            std::ignore = planner.edit([&](Orders& all) { add_moves(all, {move}); });
            RC_ASSERT(check_orders(view, planner.orders()).has_value());
        }
        while (planner.undo()) RC_ASSERT(check_orders(view, planner.orders()).has_value());
        RC_ASSERT(planner.moves().empty());
    });
}
