#include <SQLiteCpp/Database.h>

#include <fstream>

#include "server/store/guarded_database.hpp"
#include "server/store/salvage.hpp"
#include "tests/end_to_end/server/live_server.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

constexpr std::uintmax_t page_size = 4096;

void zero_page(const std::filesystem::path& file, std::uintmax_t page_from_1) {
    std::fstream stream(file, std::ios::in | std::ios::out | std::ios::binary);
    stream.seekp(static_cast<std::streamoff>((page_from_1 - 1) * page_size)) << std::string(page_size, '\0');
}

/// Ann has played ten turns of game 1, and Bob three of game 2.
void leave_two_games(LiveServer& server) {
    for (const auto& [name, turns] : {std::pair("Ann", 10), std::pair("Bob", 3)}) {
        Caller& player = server.join(name);
        player.carry_out(start_alone());
        pass_turns(player, turns);
    }
    REQUIRE(server.stop() == 0);
}

TEST_CASE("With a page of one game zeroed, backup names the loss, the game can be deleted, and the others play on") {
    LiveServer server;
    leave_two_games(server);
    const auto file = server.data() / "games.sqlite";
    zero_page(file,
              SQLite::Database(file.string(), SQLite::OPEN_READWRITE)
                  .execAndGet("SELECT pageno FROM dbstat WHERE name = 'turns' AND pagetype = 'leaf' ORDER BY path")
                  .getInt());
    server.start();
    Caller& bob = server.join("Bob", 2);
    pass_turns(bob, 1);

    const auto copy = server.folder.path() / "copy";
    const Finished backup = server.command({"backup", copy});
    CHECK(backup.status == 0);
    CHECK_THAT(backup.errors, mentions("not in the backup: turn") && mentions("of game 1.") && !mentions("game 2"));

    CHECK(server.command({"delete", "1"}).status == 0);
    pass_turns(bob, 2);
    CHECK(bob.trouble.empty());
    CHECK(bob.carry_out(history(1)).history_page().views_size() == 7);
    CHECK(server.command({"health"}).status == 0);
    CHECK_THAT(server.process->errors(), mentions("has been repaired") && !mentions("cannot save"));
    CHECK(server.command({"backup", server.folder.path() / "second"}).errors.starts_with("Backed up. "));

    server.kill();
    std::filesystem::remove_all(server.data());
    std::filesystem::rename(copy, server.data());
    server.start();
    CHECK(server.join("Bob", 2).turn->turn() == 5);
}

TEST_CASE("Whichever page after the first is zeroed, a backup succeeds, one game can be deleted and the other go on") {
    LiveServer server;
    leave_two_games(server);
    const auto sound = server.data() / "games.sqlite";
    store::Database before(sound, store::Database::Access::frozen);
    const store::TurnRow present = before.turn(2, 4).value();
    for (std::uintmax_t page = 2; page <= std::filesystem::file_size(sound) / page_size; ++page) {
        CAPTURE(page);
        const TempFolder folder;
        const auto file = folder.path() / "games.sqlite";
        std::filesystem::copy_file(sound, file);
        zero_page(file, page);
        const auto check_can_go_on = [&](store::Database& database) {
            CHECK(database.game(2) == before.game(2));
            CHECK(database.rules(2) == before.rules(2));
            CHECK(database.foundation(2) == before.foundation(2));
            CHECK((database.turn(2, 4) == present));
            CHECK(database.players().size() == 2);
            CHECK(database.counters().last_game == 2);
        };

        store::GuardedDatabase writer(file, [](const std::string&) {});
        store::Database reader(file, store::Database::Access::read);
        check_can_go_on(reader);
        const auto copy = folder.write("copy", "");
        store::copy_readable(reader, copy);
        store::Database backup(copy, store::Database::Access::frozen);
        check_can_go_on(backup);

        store::Batch deletion{.deleted = {1}};
        writer.write(deletion);
        while (!writer.is_tidy()) writer.tidy();
        check_can_go_on(reader);
        store::Batch next_turn{.turns = {{{2, 5}, present}}};
        writer.write(next_turn);
        CHECK((reader.turn(2, 5) == present));
        CHECK_FALSE(reader.game(1));
    }
}

TEST_CASE("Turns that have been packed into blocks give the same history and a replay that verifies") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    Caller& bob = server.join("Bob");
    start_together({&ann, &bob}, [](auto& settings) {
        short_game(36)(settings);
        settings.set_seats(2);
    });
    std::vector<std::string> seen{ann.turn->view().SerializeAsString()};
    while (!ann.turn->over()) {
        bob.end_turn();
        pass_turns(ann, 1);
        bob.await_turn(ann.turn->turn());
        seen.push_back(ann.turn->view().SerializeAsString());
    }
    REQUIRE(server.stop() == 0);
    server.start();
    CHECK(store::Database(server.data() / "games.sqlite", store::Database::Access::read).loose_turns(1).empty());
    const v1::HistoryPage page = server.join("Ann", 1).carry_out(history(1)).history_page();
    REQUIRE(page.views_size() == std::ssize(seen));
    // The last view of a game is sent without fog.
    for (int turn = 0; turn + 1 < page.views_size(); ++turn) CHECK(page.views(turn).SerializeAsString() == seen[turn]);
    const auto replay = server.folder.path() / "replay";
    REQUIRE(server.command({"export", "1", replay}).status == 0);
    CHECK(run({"brawl-sim", "verify", replay}).status == 0);
}

TEST_CASE("A folder that has lost its database or its certificate is refused untouched, until the loss is accepted") {
    LiveServer server;
    server.join("Ann").carry_out(start_alone());
    server.kill();
    const std::string name = GENERATE("games.sqlite", "certificate.pem");
    const bool emptied = GENERATE(false, true);
    std::filesystem::remove(server.data() / name);
    if (emptied) server.folder.write("data/" + name, "");
    const auto before = files_in(server.data());
    const std::string cause = name + (emptied ? " is empty" : " is missing") + ". Put it back, or restore a backup";
    check_fails(server.command({"--bind", "127.0.0.1", "--port", "0"}), cause);
    check_fails(server.command({"health"}), cause);
    CHECK((files_in(server.data()) == before));

    CHECK(server.command({"accept-loss"}).status == 0);
    check_fails(server.command({"accept-loss"}), "has lost neither");
    const std::string fingerprint = server.invite.fingerprint;
    server.start();
    const bool lost_games = name == "games.sqlite";
    CHECK((server.invite.fingerprint == fingerprint) == lost_games);
    CHECK(server.command({"games", "--json"}).output.empty() == lost_games);
}

TEST_CASE("A database that has been cut in half is refused untouched, with the cure") {
    LiveServer server;
    leave_two_games(server);
    std::filesystem::resize_file(server.data() / "games.sqlite", 10 * page_size);
    const auto before = files_in(server.data());
    check_fails(server.command({"--bind", "127.0.0.1", "--port", "0"}), "Restore a backup");
    CHECK((files_in(server.data()) == before));
}

}  // namespace
}  // namespace brawl::test
