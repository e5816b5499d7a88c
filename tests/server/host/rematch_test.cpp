#include "tests/server/host/bench.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

/// Ann and Bob have finished a game, and Ann has gone on to its rematch.
struct OpenRematch {
    OpenRematch() {
        start_together({&ann, &bob}, short_game(1));
        ann.end_turn();
        bob.end_turn();
        rematch.mutable_rematch();
        ann.carry_out(rematch);
    }

    Bench bench;
    Guest& ann = bench.join("Ann");
    Guest& bob = bench.join("Bob");
    Request rematch;
};

TEST_CASE_METHOD(OpenRematch, "A rematch is on offer while its lobby is open or a seat is kept") {
    CHECK(bob.info.rematch() == 2);

    std::uint64_t on_offer = 0;
    SECTION("it starts with a seat kept for the absent") {
        ann.carry_out(start());
        on_offer = 2;
    }
    SECTION("it ends before they come") {
        ann.carry_out(start());
        ann.end_turn();
        bench.pass(std::chrono::minutes(2));
        REQUIRE(ann.info.state() == v1::GAME_STATE_OVER);
    }
    SECTION("it starts without them") {
        ann.carry_out(remove_player(bob.id));
        ann.carry_out(start());
    }
    SECTION("it is deleted") {
        Request request;
        request.mutable_delete_game()->set_game(2);
        ann.carry_out(request);
    }
    CHECK(bob.info.rematch() == on_offer);
    CHECK(bob.carry_out(rematch).entered().game() == (on_offer != 0 ? on_offer : 3));
}

TEST_CASE_METHOD(OpenRematch, "Friends on their way to a rematch hear each other, and no one else hears them") {
    Guest& newcomer = bench.join("Cy");
    Request enter;
    enter.mutable_enter_game()->set_game(2);
    newcomer.carry_out(enter);

    bob.carry_out(say("one minute"));
    ann.carry_out(say("hurry up"));
    newcomer.carry_out(say("hello"));
    CHECK(ann.has_heard("one minute"));
    CHECK(bob.has_heard("hurry up"));
    CHECK_FALSE(newcomer.has_heard("one minute"));
    CHECK_FALSE(bob.has_heard("hello"));
}

}  // namespace
}  // namespace brawl::test
