#include "tests/server/host/bench.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

TEST_CASE("A rematch is on offer only while its lobby is open") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    Guest& bob = bench.join("Bob");
    start_together({&ann, &bob}, short_game(1));
    ann.end_turn();
    bob.end_turn();
    Request rematch;
    rematch.mutable_rematch();
    ann.carry_out(rematch);
    CHECK(bob.info.rematch() == 2);

    std::uint64_t next_for_bob = 3;
    SECTION("it starts with a seat kept for the absent") {
        ann.carry_out(start());
        next_for_bob = 2;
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
    CHECK(bob.info.rematch() == 0);
    CHECK(bob.carry_out(rematch).entered().game() == next_for_bob);
}

}  // namespace
}  // namespace brawl::test
