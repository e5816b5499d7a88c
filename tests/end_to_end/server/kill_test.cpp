#include <thread>

#include "shared/game/dice.hpp"
#include "tests/end_to_end/server/live_server.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

/// Kills the server while it works on an order. It counts orders, not time, so a game goes as far on any machine.
class Killer {
public:
    explicit Killer(LiveServer& server) : server_(server) {}

    /// Picks one of the next two turns' orders.
    void aim() { orders_left_ = 1 + dice_.below(8); }

    void order_sent() {
        sent_ = Clock::now();
        if (--orders_left_ != 0) return;
        // Up to twice the last order's time, so that kills fall before, in and after the save and the turn.
        std::this_thread::sleep_for(last_order_took_ * dice_.below(200) / 100);
        server_.kill();
        ++kills;
    }

    void order_answered() {
        if (orders_left_ > 0) last_order_took_ = Clock::now() - sent_;
    }

    int kills = 0;

private:
    using Clock = std::chrono::steady_clock;

    LiveServer& server_;
    Dice dice_{200};
    int orders_left_ = 0;
    Clock::time_point sent_;
    Clock::duration last_order_took_{};
};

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

    void order(Visitor& player, bool ready, Killer& killer) {
        const Turn turn = last_turn_;
        const std::uint32_t request = player.send(submit(turn, tagged_orders(shown_.at(turn), ++tag_), ready));
        killer.order_sent();
        player.until([&] { return player.answers.contains(request); });
        killer.order_answered();
        REQUIRE(player.answers.at(request).has_orders_saved());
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

/// A game that has come this far is left for a new one, long before a home star can fall.
constexpr std::uint32_t turns_a_game = 12;

void play_until_killed(const std::array<Visitor*, 2>& players, std::array<Witness, 2>& witnesses, Killer& killer,
                       int& turns) {
    const int kills_before = killer.kills;
    killer.aim();
    try {
        for (;; ++turns) {
            const std::uint32_t turn = players[0]->turn->turn();
            for (const int who : {0, 1}) {
                for (const bool ready : {false, true}) {
                    if (players[who]->turn->turn() == turn && !players[who]->turn->ready()) {
                        witnesses[who].order(*players[who], ready, killer);
                    }
                }
            }
            for (const int who : {0, 1}) {
                players[who]->await_turn(turn + 1);
                witnesses[who].see(*players[who]);
            }
        }
    } catch (const std::runtime_error&) {
        if (killer.kills == kills_before || (!players[0]->hung_up && !players[1]->hung_up)) throw;
    }
}

TEST_CASE("200 random kills during play lose no acknowledged order and resolve no turn twice") {
    LiveServer server;
    Killer killer(server);
    std::array<Witness, 2> witnesses;
    std::uint64_t game = 0;
    int turns = 0;
    while (killer.kills < 200) {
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
        play_until_killed(players, witnesses, killer, turns);
        REQUIRE_FALSE(players[0]->turn->over());
        if (players[0]->turn->turn() >= turns_a_game) game = 0;
        server.callers.clear();
        server.start();
    }
    CHECK(turns >= 50);
}

}  // namespace
}  // namespace brawl::test
