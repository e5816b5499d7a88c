// What only a POSIX system allows: taking away a file that is open, and mounting a small disk.

#include <fstream>

#include "shared/os/folders.hpp"
#include "tests/end_to_end/server/live_server.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

TEST_CASE("A database that vanishes or is emptied stops the acknowledgements, fails health and is in the log") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    ann.carry_out(start_alone());
    pass_turns(ann, 2);
    const auto file = server.data() / "games.sqlite";
    const bool emptied = GENERATE(false, true);
    if (emptied) {
        std::filesystem::resize_file(file, 0);
    } else {
        std::filesystem::remove(file);
    }
    check_fails(server.command({"health"}), emptied ? "games.sqlite is empty" : "games.sqlite is missing");
    const auto request = ann.send(submit(3, {}, true));
    ann.until([&] { return !ann.trouble.empty(); });
    CHECK_THAT(ann.trouble, mentions(emptied ? "cut short" : "deleted or moved"));
    CHECK_THAT(server.process->errors(), mentions(ann.trouble));
    server.stop();
    ann.await_goodbye();
    CHECK_FALSE((ann.answers.contains(request) || ann.turn->turn() > 3));
    check_fails(server.command({"--bind", "127.0.0.1", "--port", "0"}),
                emptied ? "restore a backup" : "rename games.sqlite.rescued to games.sqlite");
    if (emptied) return;

    std::filesystem::rename(server.data() / "games.sqlite.rescued", file);
    server.start();
    CHECK(server.join("Ann", 1).view() == ann.view());
}

TEST_CASE("Play goes on when a database that was moved is put back") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    ann.carry_out(start_alone());
    std::filesystem::rename(server.data() / "games.sqlite", server.folder.path() / "away");
    ann.send(submit(1, {}, true));
    ann.until([&] { return !ann.trouble.empty(); });
    std::filesystem::rename(server.folder.path() / "away", server.data() / "games.sqlite");
    ann.await_turn(2);
    server.kill();
    CHECK_FALSE(std::filesystem::exists(server.data() / "games.sqlite.rescued"));
    server.start();
    CHECK(server.join("Ann", 1).view() == ann.view());
}

TEST_CASE("A running server that loses its certificate fails health, says so and saves a copy") {
    LiveServer server;
    std::filesystem::remove(server.data() / "certificate.pem");
    check_fails(server.command({"health"}), "certificate.pem is missing");
    wait_for([&] { return server.process->errors().contains("rename certificate.pem.rescued to certificate.pem"); });
    const std::string fingerprint = server.invite.fingerprint;
    REQUIRE(server.stop() == 0);
    std::filesystem::rename(server.data() / "certificate.pem.rescued", server.data() / "certificate.pem");
    server.start();
    CHECK(server.invite.fingerprint == fingerprint);
}

TEST_CASE("The tests that fill a disk pass on a small one of their own") {
    if (run({"unshare", "--map-root-user", "--mount", "true"}).status != 0) {
        WARN("This system lets no test mount a disk.");
        return;
    }
    const TempFolder disk;
    const Finished tests =
        run({"unshare", "--map-root-user", "--mount", "sh", "-c",
             R"(mount -t tmpfs -o size=24m none "$SMALL_DISK" && exec "$0" '[small disk]')", os::program_file()},
            {"SMALL_DISK=" + disk.path().string()});
    INFO(tests.output << tests.errors);
    CHECK(tests.status == 0);
    CHECK_THAT(tests.output, mentions("All tests passed"));
}

/// A server whose data is on the small disk. Ann and Bob play game 2, and game 1 is Cat's, of 20 turns.
struct CrampedServer : LiveServer {
    CrampedServer() {
        REQUIRE_FALSE(disk.empty());
        kill();
        for (const auto& entry : std::filesystem::directory_iterator(disk)) std::filesystem::remove_all(entry);
        std::filesystem::remove_all(data());
        std::filesystem::create_directory(disk / "data");
        std::filesystem::create_directory_symlink(disk / "data", data());
        start();
        Caller& cat = join("Cat");
        cat.carry_out(start_alone([](auto& settings) { settings.set_stars_per_seat(40); }));
        pass_turns(cat, 20);
        start_together({&join("Ann"), &join("Bob")}, [](auto& settings) { settings.set_seats(2); });
    }

    /// As another program might.
    void fill_up_to(std::uintmax_t bytes_left) const {
        const std::uintmax_t room = std::filesystem::space(disk).available;
        std::ofstream(disk / "filler", std::ios::app) << std::string(room - std::min(room, bytes_left), 'x');
    }
    std::uintmax_t taken() const {
        std::uintmax_t bytes = 0;
        for (const char* name : {"games.sqlite", "games.sqlite-wal"}) {
            if (std::filesystem::exists(data() / name)) bytes += std::filesystem::file_size(data() / name);
        }
        return bytes;
    }

    std::filesystem::path disk = os::folder_from("SMALL_DISK");
};

TEST_CASE("On a disk that is nearly full, new games are refused, AI games wait, and friends play on",
          "[.][small disk]") {
    CrampedServer server;
    Caller& eve = server.join("Eve");
    eve.carry_out(watch_ai_game([](auto& settings) { settings.set_pace_ms(1000); }));
    server.fill_up_to(1'000'000);
    eve.until([&] { return eve.has_heard("nearly full"); });
    const std::uint32_t held_at = eve.turn->turn();
    eve.carry_out(change([](auto& settings) { settings.set_pace_ms(100); }));
    CHECK_THAT(server.join("Dan").refusal_of(start_alone()), mentions("disk is nearly full"));
    const Finished health = server.command({"health"});
    CHECK((health.status == 0 && health.errors.contains("nearly full")));

    Caller& ann = server.join("Ann", 2);
    Caller& bob = server.join("Bob", 2);
    for (std::uint32_t turn = 2; turn <= 30; ++turn) {
        for (Caller* player : {&ann, &bob}) player->end_turn();
        for (Caller* player : {&ann, &bob}) player->await_turn(turn);
    }
    eve.catch_up();
    CHECK(eve.turn->turn() == held_at);

    std::filesystem::remove(server.disk / "filler");
    eve.until([&] { return eve.turn->turn() > held_at; });
    CHECK(server.join("Dan").refusal_of(start_alone()).empty());
}

TEST_CASE("On a full disk, delete gives room back and the waiting game goes on", "[.][small disk]") {
    CrampedServer server;
    Caller& ann = server.join("Ann", 2);
    // Until the room in the log has been used up too.
    for (int line = 0; ann.trouble.empty(); ++line) {
        server.fill_up_to(0);
        Caller& talker = server.join("Talker " + std::to_string(line));
        const auto request = talker.send(enter(2));
        talker.until([&] { return talker.answers.contains(request) || !talker.trouble.empty(); });
        if (!talker.trouble.empty()) ann.until([&] { return !ann.trouble.empty(); });
    }
    CHECK_THAT(ann.trouble, mentions("disk is full"));
    const auto before = server.taken();
    CHECK(server.command({"delete", "1"}).status == 0);
    CHECK(server.taken() < before);
    ann.until([&] { return ann.trouble.empty(); });
    ann.end_turn();
    server.join("Bob", 2).end_turn();
    ann.await_turn(2);
}

TEST_CASE("On a full disk, a stopped server is listed, backed up, cleared of a game and started", "[.][small disk]") {
    CrampedServer server;
    if (GENERATE(false, true)) {
        server.kill();
    } else {
        REQUIRE(server.stop() == 0);
    }
    server.fill_up_to(0);
    CHECK_THAT(server.command({"games"}).output, mentions("Ann, Bob"));
    server.fill_up_to(0);
    CHECK(server.command({"backup", server.folder.path() / "copy"}).errors.starts_with("Backed up. "));
    server.fill_up_to(0);
    if (GENERATE(false, true)) {
        const auto before = server.taken();
        CHECK(server.command({"delete", "1"}).errors == "Game 1 has been deleted.\n");
        CHECK(server.taken() < before);
        server.fill_up_to(0);
    }
    server.start();
    CHECK(server.join("Ann", 2).turn->turn() == 1);
}

TEST_CASE("On a terminal, delete asks before it removes a running game") {
    LiveServer server;
    server.join("Ann").carry_out(start_alone());
    server.join("Bob").carry_out(open_lobby());
    const char* const program = BRAWL_BIN_DIR "/brawl-server";
    const char* const on_a_terminal =
        "import os, pty, subprocess, sys\n"
        "keys, terminal = pty.openpty()\n"
        "os.write(keys, sys.argv[1].encode())\n"
        "sys.exit(subprocess.call(sys.argv[2:], stdin=terminal))";
    const auto answer = [&](const char* game, const char* typed) {
        return run({"python3", "-c", on_a_terminal, typed, program, "delete", game, "--data", server.data()});
    };
    CHECK_THAT(answer("1", "\n").errors, mentions("Delete it for good? [y/N]") && mentions("Game 1 stays"));
    CHECK(answer("2", "\n").errors == "Game 2 has been deleted.\n");
    CHECK(answer("1", " Y\n").status == 0);
    CHECK(server.command({"games", "--json"}).output.empty());
}

TEST_CASE("A ~ is the home folder, and with no home the data folder must be named") {
    const TempFolder folder;
    const auto home = folder.path() / "home";
    const auto file = folder.write("server.toml", "data = \"~/brawl\"\nbind = \"127.0.0.1\"\nport = 0\n");
    const Words at_home{"HOME=" + home.string()};
    CHECK(Process({"brawl-server", "--config", file}, at_home).read_line());
    CHECK(run({"brawl-server", "games", "--data=~/brawl"}, at_home).status == 0);
    CHECK_FALSE(std::filesystem::exists(folder.path() / "~"));
    check_fails(run({"brawl-server", "games", "--data=~ann/brawl"}, at_home), "Write the whole path");
    check_fails(run({"brawl-server", "--config", file}, {"HOME="}), "Write the whole path");
    check_fails(run({"brawl-server", "games"}, {"HOME=", "XDG_DATA_HOME="}), "name the data folder with --data");

    // Where release 0.1.0 put it.
    std::filesystem::rename(home, folder.path() / "~");
    const Finished found = run({"brawl-server", "games", "--config", file}, at_home);
    CHECK((found.status == 0 && found.errors.contains("An earlier release")));
}

}  // namespace
}  // namespace brawl::test
