#include "tests/server/host/bench.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

TEST_CASE("History stops short at turns that have not reached the disk, and goes on from there later") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    ann.carry_out(watch_ai_game([](auto& settings) { settings.set_seats(2); }));
    ann.await_turn(1);

    bench.disk = Bench::Disk::slow;
    for (int turn = 1; turn < 4; ++turn) bench.pass(std::chrono::seconds(1));
    const std::uint32_t request = ann.send(history(1));
    bench.work();
    bench.disk = Bench::Disk::working;
    ann.until([&] { return ann.answers.contains(request); });

    const v1::HistoryPage page = ann.answers.at(request).history_page();
    CHECK(page.views_size() == 1);
    REQUIRE(page.next_turn() == 2);
    CHECK(ann.carry_out(history(2)).history_page().views_size() == 3);
}

}  // namespace
}  // namespace brawl::test
