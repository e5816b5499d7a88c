#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "shared/game/dice.hpp"
#include "shared/game/text.hpp"
#include "tests/end_to_end/server/live_server.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

/// Writes past this size then fail in the server, as they do on a full disk.
void limit_file_size(const LiveServer& server, rlim_t bytes) {
    const rlimit limit{.rlim_cur = bytes, .rlim_max = RLIM_INFINITY};
    REQUIRE(::prlimit(server.process->id(), RLIMIT_FSIZE, &limit, nullptr) == 0);
}

std::map<std::string, std::string> files_in(const std::filesystem::path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
        files[file.path().filename()] = read_file(file.path(), 100'000'000).value();
    }
    return files;
}

TEST_CASE("After kill -9, games, lobbies, chat, identities and pending orders are all there") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    Caller& bob = server.join("Bob");
    start_together({&ann, &bob});
    const Orders orders = tagged_orders(ann.view(), 5);
    ann.end_turn(orders);
    bob.carry_out(say("back in a minute"));
    server.join("Cat").carry_out(open_lobby([](auto& settings) { settings.set_name("Later"); }));
    const wire::Invite before = server.invite;

    server.kill();
    server.start();
    CHECK(server.invite.secret == before.secret);
    CHECK(server.invite.fingerprint == before.fingerprint);
    CHECK(server.join("Cat", 2).info.settings().name() == "Later");
    Caller& again = server.join("Ann", 1);
    CHECK(again.draft() == orders);
    CHECK(again.turn->ready());
    CHECK(again.view() == ann.view());
    CHECK(again.has_heard("back in a minute"));
    server.join("Bob", 1).end_turn();
    again.await_turn(2);
}

/// What one player has been promised: the orders acknowledged and the views shown.
class Witness {
public:
    /// Checks a view against all that went before.
    void see(const Visitor& player) {
        const View view = player.view();
        REQUIRE(view.turn >= std::max(acknowledged_turn_, last_turn_));
        last_turn_ = view.turn;
        REQUIRE(shown_.try_emplace(view.turn, view).first->second == view);
        if (acknowledged_turn_ == 0) return;
        // Tags rise, and a later list may have been saved without its acknowledgement getting out.
        if (view.turn > acknowledged_turn_) {
            REQUIRE(view.empire.holdings[view.home].rally.keep >= acknowledged_tag_);
        } else {
            REQUIRE(player.draft().rallies.at(0).rally.keep >= acknowledged_tag_);
        }
        if (view.turn == acknowledged_turn_ && ended_turn_) REQUIRE(player.turn->ready());
    }

    void order(Visitor& player, bool ready) {
        const Turn turn = last_turn_;
        player.carry_out(submit(turn, tagged_orders(shown_.at(turn), ++tag_), ready));
        acknowledged_turn_ = turn;
        acknowledged_tag_ = tag_;
        ended_turn_ = ready;
    }

private:
    std::map<Turn, View> shown_;
    Turn last_turn_ = 0;
    Turn acknowledged_turn_ = 0;
    int tag_ = 0;
    int acknowledged_tag_ = 0;
    bool ended_turn_ = false;
};

/// Early enough that no home star has fallen.
constexpr std::uint32_t turns_a_game = 15;

void play_until_killed(const std::array<Visitor*, 2>& players, std::array<Witness, 2>& witnesses, int& turns) {
    try {
        while (players[0]->turn->turn() < turns_a_game) {
            const std::uint32_t turn = players[0]->turn->turn();
            for (const int who : {0, 1}) {
                for (const bool ready : {false, true}) {
                    if (players[who]->turn->turn() == turn && !players[who]->turn->ready()) {
                        witnesses[who].order(*players[who], ready);
                    }
                }
            }
            for (const int who : {0, 1}) {
                players[who]->await_turn(turn + 1);
                witnesses[who].see(*players[who]);
            }
            ++turns;
        }
    } catch (const std::runtime_error&) {
        if (!players[0]->hung_up && !players[1]->hung_up) throw;
    }
}

TEST_CASE("200 random kills during play lose no acknowledged order and resolve no turn twice") {
    LiveServer server;
    Dice dice(200);
    std::array<Witness, 2> witnesses;
    std::uint64_t game = 0;
    int turns = 0;
    for (int kills = 0; kills < 200; ++kills) {
        const std::array<Visitor*, 2> players{&server.join("Ann"), &server.join("Bob")};
        if (game == 0) {
            start_together({players[0], players[1]}, [](auto& settings) { settings.set_ruleset("classic"); });
            game = players[0]->info.id();
            witnesses = {};
        }
        for (Visitor* player : players) player->carry_out(enter(game));
        // If both had ended the turn, it resolves as soon as the bots have thought again.
        if (players[0]->turn->ready() && players[1]->turn->ready()) {
            players[0]->await_turn(players[0]->turn->turn() + 1);
        }
        for (Visitor* player : players) {
            player->await_turn(std::max(players[0]->turn->turn(), players[1]->turn->turn()));
        }
        players[0]->await_turn(players[1]->turn->turn());
        for (const int who : {0, 1}) witnesses[who].see(*players[who]);
        {
            const std::jthread killer([&, delay = dice.below(25'000)] {
                std::this_thread::sleep_for(std::chrono::microseconds(delay));
                server.process->signal(SIGKILL);
            });
            play_until_killed(players, witnesses, turns);
        }
        if (players[0]->turn->turn() >= turns_a_game - 1) game = 0;
        server.kill();
        server.callers.clear();
        server.start();
    }
    CHECK(turns > 0);
}

TEST_CASE("With a full disk the game waits, players are told, and play goes on once there is room") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    ann.carry_out(start_alone());
    limit_file_size(server, 0);
    const auto request = ann.send(submit(1, tagged_orders(ann.view(), 3), true));
    ann.until([&] { return !ann.trouble.empty(); });
    CHECK_THAT(ann.trouble, mentions("cannot save"));
    CHECK_THAT(server.command({"health"}).errors, mentions("cannot save"));
    Caller& bob = server.join("Bob");
    bob.until([&] { return !bob.trouble.empty(); });
    CHECK_FALSE(ann.answers.contains(request));
    CHECK(ann.turn->turn() == 1);

    limit_file_size(server, RLIM_INFINITY);
    ann.await_turn(2);
    CHECK(ann.trouble.empty());
    CHECK(ann.answers.at(request).has_orders_saved());
    server.kill();
    server.start();
    CHECK(server.join("Ann", 1).view() == ann.view());
}

TEST_CASE("One damaged game does not stop the others") {
    LiveServer server;
    server.join("Ann").carry_out(start_alone());
    server.join("Bob").carry_out(start_alone());
    REQUIRE(server.stop() == 0);
    server.tamper(GENERATE("UPDATE games SET record = x'ffff' WHERE id = 1", "DELETE FROM turns WHERE game = 1",
                           "UPDATE turns SET state = substr(state, 1, 40) WHERE game = 1",
                           "UPDATE foundations SET packed = randomblob(500) WHERE game = 1"));
    server.start();
    Caller& ann = server.join("Ann");
    CHECK(ann.ask(enter(1)).refusal().cause() == v1::Refusal::DAMAGED);
    CHECK(ann.ask(list_games()).game_list().games_size() == 2);
    Caller& bob = server.join("Bob", 2);
    bob.end_turn();
    bob.await_turn(2);
    CHECK(server.command({"delete", "1"}).status == 0);
    CHECK(ann.ask(list_games()).game_list().games_size() == 1);
}

TEST_CASE("A fault in the list of finished games keeps no one from a running one") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    ann.carry_out(start_alone());
    ann.carry_out(list_games(true));
    server.tamper("DROP TABLE played");
    server.join("Bob").carry_out(start_alone());
    ann.until([&] { return ann.list.games_size() == 2; });
    CHECK(ann.carry_out(list_games()).game_list().games_size() == 2);
    CHECK_THAT(server.process->errors(), mentions("finished games cannot be listed"));
}

TEST_CASE("A database from a newer release is refused untouched") {
    LiveServer server;
    REQUIRE(server.stop() == 0);
    server.tamper("PRAGMA user_version = 99");
    const auto before = files_in(server.data());
    const Finished refused = server.command({"--bind", "127.0.0.1", "--port", "0"});
    CHECK(refused.status == 1);
    CHECK_THAT(refused.errors, mentions("newer release"));
    CHECK((files_in(server.data()) == before));
}

TEST_CASE("A data folder that another server is using is refused untouched") {
    const LiveServer server;
    const auto before = files_in(server.data());
    const Finished refused = server.command({"--bind", "127.0.0.1", "--port", "0"});
    CHECK(refused.status == 1);
    CHECK_THAT(refused.errors, mentions("Another server is using"));
    CHECK((files_in(server.data()) == before));
}

TEST_CASE("SIGTERM and SIGINT say goodbye and exit 0, and a restart binds at once") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    ann.carry_out(start_alone());
    const PlainSocket silent(server.invite.address.port);
    server.process->signal(GENERATE(SIGTERM, SIGINT));
    CHECK_THAT(ann.await_goodbye(), mentions("has stopped"));
    CHECK(ann.goodbye->retry());
    CHECK(server.process->wait() == 0);
    const wire::Invite before = server.invite;
    server.start(true);
    CHECK(server.invite == before);
}

TEST_CASE("A backup of a running server is a data folder that carries on") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    ann.carry_out(start_alone());
    ann.end_turn();
    ann.await_turn(2);
    const auto copy = server.folder.path() / "copy";
    CHECK(server.command({"backup", copy}).status == 0);
    CHECK_THAT(server.command({"backup", copy}).errors, mentions("already exists"));
    for (const auto& file : std::filesystem::directory_iterator(copy)) {
        CHECK(file.status().permissions() == std::filesystem::perms{0600});
    }

    const std::string fingerprint = server.invite.fingerprint;
    server.kill();
    std::filesystem::remove_all(server.data());
    std::filesystem::rename(copy, server.data());
    server.start();
    CHECK(server.invite.fingerprint == fingerprint);
    CHECK(server.join("Ann", 1).view() == ann.view());
}

}  // namespace
}  // namespace brawl::test
