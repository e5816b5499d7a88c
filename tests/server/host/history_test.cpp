#include <thread>

#include "server/record/verify.hpp"
#include "server/store/replay_export.hpp"
#include "server/store/room.hpp"
#include "server/store/sql.hpp"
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

TEST_CASE("A heavy game's chronicle is written as it is played, and equals one that is written afterwards") {
    const std::uint32_t restarts_in_turn = GENERATE(0, 4, 6);
    Bench bench;
    Guest* ann = &bench.join("Ann");
    ann->carry_out(start_alone([](auto& settings) {
        short_game(6)(settings);
        settings.set_stars_per_seat(100);
        for (std::uint32_t seat = 1; seat < 4; ++seat) {
            v1::SeatChange& change = *settings.add_seat_changes();
            change.set_seat(seat);
            change.set_ai("classic");
        }
    }));
    const auto restart = [&] {
        bench.crash();
        ann = &bench.join("Ann");
        ann->carry_out(enter(1));
        bench.work();
    };
    for (std::uint32_t turn = 1; turn <= 6; ++turn) {
        if (turn == restarts_in_turn) restart();
        ann->await_turn(turn);
        ann->end_turn();
        bench.work();
    }
    ann->await_turn(7);
    v1::ClientMessage request;
    request.mutable_get_chronicle();

    // With the early turns out of reach, only a chronicle that holds them already can be finished.
    bench.database().sql().run("UPDATE turns SET game = 99 WHERE turn < 5");
    const v1::Chronicle as_played = ann->carry_out(request).chronicle();
    CHECK(as_played.turns_size() == 7);
    bench.database().sql().run("UPDATE turns SET game = 1");
    restart();
    CHECK(ann->carry_out(request).chronicle().SerializeAsString() == as_played.SerializeAsString());
}

TEST_CASE("A replay that is too large to keep is made again in the same bytes, from any offset") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    Guest& bob = bench.join("Bob");
    start_together({&ann, &bob}, [](auto& settings) {
        short_game(140)(settings);
        settings.set_seats(2);
    });
    for (std::uint32_t turn = 2; turn <= 141; ++turn) {
        ann.end_turn();
        bob.end_turn();
        ann.await_turn(turn);
    }
    const std::string whole = ann.carry_out(replay_from(0)).replay_part().data();
    REQUIRE(record::verify(wire::Replay::open(whole).value()).turns == 140);

    store::Database& database = bench.database();
    store::ReplayDownload download(whole.size() * 3 / 4);
    for (int section = 0; section < 3; ++section) CHECK_FALSE(download.part(database, 1, 0, 100).value());
    for (const std::size_t first : {whole.size() - 1, std::size_t{0}, whole.size() / 2}) {
        std::string bytes = whole.substr(0, first);
        while (bytes.size() < whole.size()) bytes += download.part(database, 1, bytes.size(), 500).value().value().data;
        CHECK((bytes == whole));
    }

    // Readers who come together share the work, and those at different places do not undo each other's.
    store::ReplayDownload shared(0);
    std::array<std::string, 2> copies{"", whole.substr(0, whole.size() / 2)};
    {
        std::vector<std::jthread> readers;
        readers.reserve(copies.size());
        for (std::string& copy : copies) {
            readers.emplace_back([&, file = store::file_of(database)] {
                store::Database own(file, store::Database::Access::read);
                while (copy.size() < whole.size()) {
                    if (const auto part = shared.part(own, 1, copy.size(), 100).value()) copy += part->data;
                }
            });
        }
    }
    CHECK((copies[0] == whole && copies[1] == whole));
    // Each of the three once to measure it, and once to hand it out.
    CHECK(shared.sections_made() == 6);

    CHECK(ann.carry_out(replay_from(whole.size())).replay_part().data().empty());
    CHECK_THAT(ann.refusal_of(replay_from(whole.size() + 1)), mentions("past the end"));
}

}  // namespace
}  // namespace brawl::test
