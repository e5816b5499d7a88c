// The files in stored/ were written by the release, or in the format, that names their folder. Never make them again:
// add a folder. In each game Ann, whose identity is her name as in every test, plays seat 0 against a captain.

#include "server/engine/size.hpp"
#include "shared/game/text.hpp"
#include "tests/end_to_end/server/live_server.hpp"
#include "tests/scenarios/replay_views.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

std::filesystem::path stored_file(const char* name) {
    return std::filesystem::path(BRAWL_SOURCE_DIR "/tests/end_to_end/server/stored/0.1.0") / name;
}

void restart_on_stored_database(LiveServer& server) {
    REQUIRE(server.stop() == 0);
    server.folder.write("data/games.sqlite", read_file(stored_file("games.sqlite"), 1U << 20U).value());
    server.start();
}

void check_finished_game(const std::filesystem::path& file) {
    const auto replay = wire::Replay::open_file(file).value();
    CHECK(replay.game_name() == "Finished");
    CHECK((replay.seat_names() == Words{"Ann", "Captain Brook"}));
    CHECK(replay.dice_commitment() == "873161d6b9a6e6b1f3b5b6ceaf643b61ccff86cfa9ce33076487b0130bb7a832");
    CHECK(replay.rules()->treasury.enabled);
    CHECK(run({"brawl-sim", "verify", file.string()}).status == 0);
    for (const auto seat : std::vector<std::optional<SeatId>>{SeatId{0}, SeatId{1}, std::nullopt}) {
        const std::vector<View> views = views_in(replay, seat).value();
        REQUIRE(views.size() == 21);
        CHECK((views.back().seats[0].stars == 6 && views.back().seats[1].stars == 18));
        CHECK(views.back().outcome.value().winners.contains(SeatId{1}));
    }
}

TEST_CASE("A replay from release 0.1.0 opens through every seat's eyes") {
    check_finished_game(stored_file("finished.brawl-replay"));
}

TEST_CASE("A replay of format 2 opens as it was written") {
    check_finished_game(stored_file("../replay-format-2/finished.brawl-replay"));
}

TEST_CASE("A finished game in a database from release 0.1.0 is listed and exported") {
    LiveServer server;
    restart_on_stored_database(server);
    CHECK(server.join("Ann").carry_out(list_games()).game_list().games_size() == 2);
    const auto file = server.folder.path() / "replay";
    REQUIRE(server.command({"export", "1", file}).status == 0);
    check_finished_game(file);
}

TEST_CASE("A database from release 0.1.0 is backed up as it is, and gives room back once it is migrated") {
    LiveServer server;
    REQUIRE(server.stop() == 0);
    const std::string stored = read_file(stored_file("games.sqlite"), 1U << 20U).value();
    const auto file = server.folder.write("data/games.sqlite", stored);
    const auto copy = server.folder.path() / "copy";
    CHECK(server.command({"backup", copy}).errors.starts_with("Backed up. "));
    CHECK((read_file(file, 1U << 20U) == stored));
    REQUIRE(run({"brawl-server", "export", "1", copy / "replay", "--data", copy}).status == 0);
    check_finished_game(copy / "replay");

    server.start();
    REQUIRE(server.stop() == 0);
    const auto migrated = std::filesystem::file_size(file);
    CHECK(server.command({"prune", "--older-than", "0"}).output == "    1  Finished\n");
    CHECK(std::filesystem::file_size(file) < migrated);
    server.start();
    CHECK(server.join("Ann", 2).carry_out(history(1)).history_page().views_size() == 8);
}

TEST_CASE("A running game in a database from release 0.1.0 goes on, with its draft, chat and history") {
    LiveServer server;
    restart_on_stored_database(server);
    Caller& ann = server.join("Ann", 2);
    ann.await_turn(8);
    const View view = ann.view();
    CHECK((view.seat == SeatId{0} && view.seats[0].stars == 3 && view.seats[1].stars == 7));
    CHECK((view.stars.size() == 15 && view.fleets.size() == 1));
    CHECK(ann.info.settings().turn_seconds() == 600);
    CHECK(ann.has_heard("Bis später"));
    CHECK(ann.carry_out(history(1)).history_page().views_size() == 8);

    ann.end_turn(ann.draft());
    ann.await_turn(9);
    CHECK(ann.view().empire.garrisons);
    CHECK_FALSE(server.process->errors().contains("passes"));
}

TEST_CASE("A game begun by release 0.1.0 gets the limit on fleets with its next turn, and its replay verifies") {
    LiveServer server;
    restart_on_stored_database(server);
    Caller& ann = server.join("Ann", 2);
    ann.await_turn(8);
    CHECK(ann.view().fleet_limit == 0);
    pass_turns(ann, 2);
    CHECK(ann.view().fleet_limit == engine::most_fleets / ann.info.seats_size());
    ann.end_turn({.resign = true});
    ann.until([&] { return ann.turn->over(); });
    const auto file = server.folder.path() / "replay";
    REQUIRE(server.command({"export", "2", file}).status == 0);
    CHECK(run({"brawl-sim", "verify", file.string()}).status == 0);
}

}  // namespace
}  // namespace brawl::test
