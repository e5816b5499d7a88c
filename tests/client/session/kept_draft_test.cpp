#include "client/session/kept_draft.hpp"

#include "tests/client/session/small_galaxy.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temp_folder.hpp"

namespace brawl::client {
namespace {

/// A run of the client that gave orders which no server confirmed.
struct UnconfirmedOrders : test::SmallGalaxy {
    UnconfirmedOrders() {
        KeptDraft earlier_run{file};
        earlier_run.settle(view, {});
        earlier_run.keep(view, orders, Readiness::playing_on);
        earlier_run.send();
    }

    test::TempFolder folder;
    std::filesystem::path file = folder.path() / "draft";
    Orders orders{.moves = {{sol, spica, ships("wasp=3")}}};
};

TEST_CASE_METHOD(UnconfirmedOrders, "kept orders are sent by the next run, and go once the server has them") {
    {
        KeptDraft kept{file};
        const KeptDraft::Fate fate = kept.settle(view, {});
        CHECK(fate.orders == orders);
        CHECK(fate.readiness == Readiness::playing_on);
        CHECK(fate.loss.empty());
        kept.confirm();
    }
    CHECK_FALSE(std::filesystem::exists(file));
}

TEST_CASE_METHOD(UnconfirmedOrders, "the player is told if the turn of their kept orders has passed") {
    next_turn();
    const KeptDraft::Fate fate = KeptDraft{file}.settle(view, {});
    CHECK_FALSE(fate.orders);
    CHECK_THAT(fate.loss, test::mentions("Turn 10 ended"));
}

TEST_CASE_METHOD(UnconfirmedOrders, "kept orders give way to those given since on another computer") {
    const KeptDraft::Fate fate = KeptDraft{file}.settle(view, {.moves = {{sol, vega, ships("wasp=1")}}});
    CHECK_FALSE(fate.orders);
    CHECK_THAT(fate.loss, test::mentions("another computer"));
}

TEST_CASE_METHOD(UnconfirmedOrders, "a kept draft that cannot be read is reported, not sent") {
    folder.write("draft", "\xff\xff\xff");
    const KeptDraft::Fate fate = KeptDraft{file}.settle(view, {});
    CHECK_FALSE(fate.orders);
    CHECK_THAT(fate.loss, test::mentions("cannot be read"));
}

}  // namespace
}  // namespace brawl::client
