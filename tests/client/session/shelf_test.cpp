#include "client/session/review/shelf.hpp"

#include <fstream>

#include "server/engine/turn.hpp"
#include "server/record/replay_writer.hpp"
#include "tests/client/session/table.hpp"
#include "tests/scenarios/scenario.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client {

TEST_CASE("the shelf lists replays newest first, tells who played, and names the fault of a damaged one") {
    engine::GameState game = test::seeded_game(test::rules_from("victory.turn_limit = 70"), 2, 1);
    record::ReplayWriter writer(game, "Friday", std::vector<std::string>{"Ada", "Bo"});
    for (const std::vector<Orders> passes(2); !game.outcome; writer.add_turn(passes, game)) resolve_turn(game, passes);
    const std::string bytes = writer.finish();

    const test::TempFolder folder;
    const auto put = [&](const char* name, const std::string& content, int hours_ago) {
        std::ofstream{folder.path() / name, std::ios::binary} << content;
        std::filesystem::last_write_time(folder.path() / name,
                                         std::filesystem::file_time_type::clock::now() - std::chrono::hours{hours_ago});
    };
    put("a.brawl-replay", bytes.substr(0, bytes.size() / 2), 5);
    put("B.BRAWL-REPLAY", bytes, 1);
    put("notes.txt", "", 0);
    std::filesystem::create_directory(folder.path() / "folder.brawl-replay");

    const std::vector<ShelvedFile> files = replays_in(folder.path());
    REQUIRE(files.size() == 2);
    const ReplaySummary newest = summarise_replay(files[0].path).value();
    CHECK(newest.game_name == "Friday");
    CHECK(newest.names == std::vector<std::string>{"Ada", "Bo"});
    CHECK(newest.standings.size() == 2);
    CHECK(newest.last->outcome == game.outcome);
    CHECK_THAT(summarise_replay(files[1].path).error(), test::mentions("cut short"));
    CHECK(replays_in(folder.path() / "missing").empty());
}

}  // namespace brawl::client
