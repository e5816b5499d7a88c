#include "tests/visitor/days.hpp"
#include "shared/game/attention.hpp"
#include "shared/wire/game_codec.hpp"
#include "tests/server/host/pair.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

using namespace std::chrono_literals;

wire::Date deadline_seen_by(Visitor& player) {
    return wire::date_of(listed(player, 1).deadline());
}

/// Ends turns for as long as they resolve at once, and says how many did.
int hurry(Visitor& player) {
    int turns = 0;
    for (std::uint32_t turn = player.turn->turn(); turns < 50; ++turn, ++turns) {
        player.end_turn();
        if (player.turn->turn() == turn) break;
    }
    return turns;
}

TEST_CASE("A daily deadline keeps its time of day, also when the clocks change") {
    Pair game(daily_at(20h));
    CHECK(game.bob.info.settings().turn_seconds() == 86'400);
    // Seven hours would be too short a turn.
    CHECK(deadline_seen_by(game.ann) == monday + 24h + 19h);
    game.bench.pass(31h - 1s);
    CHECK(game.ann.turn->turn() == 1);
    game.bench.pass(1s);
    CHECK(game.ann.turn->turn() == 2);
    game.bench.pass(4 * 24h);
    CHECK(game.ann.turn->turn() == 6);
    CHECK(deadline_seen_by(game.ann) == monday + 6 * 24h + 18h);
}

TEST_CASE("A daily deadline stays after a short break, and moves to the next day after a long one") {
    Pair game(daily_at(20h));
    game.bench.pass(21h);
    const wire::Date due = monday + 24h + 19h;
    SECTION("a quick restart") {
        game.bench.crash(20min);
        CHECK(deadline_seen_by(game.bench.join("Ann")) == due);
    }
    SECTION("a server that was down all afternoon") {
        game.bench.crash(8h);
        CHECK(deadline_seen_by(game.bench.join("Ann")) == due + 24h);
    }
    SECTION("a pause past the deadline") {
        game.ann.carry_out(pausing(true));
        game.bench.pass(12h);
        game.ann.carry_out(pausing(false));
        CHECK(deadline_seen_by(game.ann) == due + 24h);
    }
    SECTION("a full disk") {
        game.bench.disk = Bench::Disk::full;
        game.ann.send(submit(1, {}, true));
        game.bench.pass(12h);
        game.bench.disk = Bench::Disk::working;
        game.bench.work();
        CHECK(deadline_seen_by(game.ann) == due + 24h);
    }
    CHECK(listed(game.bench.join("Bob"), 1).turn() == 1);
}

TEST_CASE("A machine that wakes from sleep gives the time that a restart gives") {
    Pair game(timer_of(10min));
    game.bench.pass(10min - 2s);
    const bool steady_clock_runs = GENERATE(false, true);
    game.bench.sleep(3h, steady_clock_runs);
    game.bench.pass(5min - 1s);
    CHECK(game.ann.turn->turn() == 1);
    game.bench.pass(5min + 3s);
    CHECK(game.ann.turn->turn() == 2);
}

TEST_CASE("A game over days with its timer off waits for everyone") {
    Pair game(timer_of(24h));
    game.bob.vanish();
    game.ann.carry_out(change(timer_of(0s)));
    game.ann.end_turn();
    game.bench.pass(30 * 24h);
    CHECK(game.ann.info.settings().over_days());
    CHECK_FALSE(game.ann.seat(1).stand_in());
    CHECK(game.ann.turn->turn() == 1);
    const v1::GameSummary summary = listed(game.ann, 1);
    CHECK(summary.deadline() == 0);
    CHECK(std::vector(summary.waiting_for().begin(), summary.waiting_for().end()) == std::vector<std::string>{"Bob"});
    come_back(game.bench, "Bob").end_turn();
    CHECK(game.ann.turn->turn() == 2);
}

TEST_CASE("A host keeps their rights through a holiday, and a time away ends by its date with the timer off") {
    Pair game(timer_of(24h));
    game.ann.carry_out(change(timer_of(0s)));
    game.bob.carry_out(away_until(monday + 5 * 24h));
    game.ann.vanish();
    game.bench.pass(14 * 24h);
    CHECK(game.bob.has_heard("Bob is due back"));
    CHECK(listed(game.bob, 1).your_turn());
    come_back(game.bench, "Ann").carry_out(change(timer_of(24h)));
}

TEST_CASE("The host moves a game between tonight and over days") {
    Pair game(timer_of(60s));
    game.bob.vanish();
    game.bench.pass(60s);
    REQUIRE(game.ann.seat(1).stand_in());

    game.ann.carry_out(change(kind_of_game(true)));
    CHECK(game.ann.has_heard("Ann has made this a game over days"));
    CHECK(game.ann.info.settings().turn_seconds() == 0);
    CHECK_FALSE(game.ann.seat(1).stand_in());
    game.ann.carry_out(change(daily_at(20h)));
    CHECK(game.ann.info.clock_running());

    game.bench.pass(1h);
    game.ann.carry_out(change(kind_of_game(false)));
    CHECK_FALSE(game.ann.info.settings().has_schedule());
    CHECK_FALSE(game.ann.info.has_ms_left());
    game.bench.pass(59s);
    CHECK_FALSE(game.ann.seat(1).stand_in());
    game.bench.pass(1s);
    CHECK(game.ann.seat(1).stand_in());
    CHECK_THAT(game.ann.refusal_of(change([](auto& settings) { settings.mutable_schedule()->set_daily_at(60); })),
               mentions("over days"));
    CHECK_THAT(game.ann.refusal_of(change(daily_at(3h))), mentions("quiet hours"));
}

TEST_CASE("With a stand-in, at most three turns resolve in one deadline's time") {
    Pair game(GENERATE(timer_of(24h), daily_at(9h), kind_of_game(true)));
    game.bob.carry_out(away_until(monday + 30 * 24h));
    game.bob.vanish();
    CHECK(hurry(game.ann) == 3);
    CHECK(game.ann.info.ms_held() == host::Time(24h).count());
    game.bench.pass(24h - 1s);
    CHECK(game.ann.turn->turn() == 4);
    game.bench.pass(1s);
    CHECK(game.ann.turn->turn() == 5);

    SECTION("a restart does not lift that") {
        CHECK(hurry(game.ann) == 2);
        game.bench.crash();
        CHECK(hurry(come_back(game.bench, "Ann")) == 0);
    }
    SECTION("the player's return does") {
        CHECK(hurry(game.ann) == 2);
        Guest& bob = come_back(game.bench, "Bob");
        bob.carry_out(away_until({}));
        bob.end_turn();
        CHECK(game.ann.turn->turn() == 8);
    }
}

TEST_CASE("A player who is away can look in, and is waited for again after their date") {
    Pair game(timer_of(24h));
    CHECK_THAT(game.bob.refusal_of(away_until(monday)), mentions("90 days"));
    CHECK_THAT(game.bob.refusal_of(away_until(monday + 100 * 24h)), mentions("90 days"));
    game.bob.carry_out(away_until(monday + 12h + 48h));
    CHECK(game.ann.has_heard("Bob is away for 2 days"));
    CHECK_FALSE(listed(game.bob, 1).your_turn());

    Guest& bob = come_back(game.bench, "Bob");
    bob.carry_out(submit(1, tagged_orders(bob.view(), 7), false));
    CHECK(bob.seat(1).stand_in());
    game.ann.end_turn();
    const View view = bob.view();
    CHECK(view.empire.holdings[view.home].rally.keep == 7);

    game.bench.pass(48h);
    CHECK_FALSE(bob.seat(1).stand_in());
    CHECK(bob.seat(1).away_until() == 0);
    CHECK(bob.has_heard("Bob is due back"));
    CHECK_THAT(Pair(timer_of(60s)).bob.refusal_of(away_until(monday + 48h)), mentions("over days"));
}

TEST_CASE("The server plays on for a player who has closed the window, until something needs them") {
    Pair game(timer_of(24h));
    std::vector<View> views{game.bob.view()};
    game.bob.carry_out(play_on(1));
    game.bob.vanish();
    game.ann.end_turn();
    game.bench.crash();
    Guest& ann = come_back(game.bench, "Ann");
    const int turns = 1 + hurry(ann);
    CHECK(turns > 1);
    CHECK(turns <= most_quiet_turns);

    Guest& bob = come_back(game.bench, "Bob");
    CHECK_FALSE(ann.has_heard("stands in"));
    CHECK_FALSE(bob.turn->playing_on());
    const v1::HistoryPage page = bob.carry_out(history(1)).history_page();
    for (int turn = 1; turn <= turns; ++turn) {
        views.push_back(wire::decode(page.views(turn), views.front().rules).value());
        const auto need = needs_player(views[turn - 1], {}, views[turn]);
        if (turn < turns) CHECK_FALSE(need);
        if (turn == turns) CHECK(bob.turn->play_on_stopped() == need.value_or("12 quiet turns have passed"));
    }
}

TEST_CASE("Orders sent without it end playing on") {
    Pair game(timer_of(24h));
    game.bob.carry_out(play_on(1));
    CHECK(come_back(game.bench, "Bob").turn->playing_on());
    come_back(game.bench, "Bob").end_turn();
    CHECK(hurry(game.ann) == 1);
}

TEST_CASE("Someone who comes back learns what they missed, and what a stand-in did") {
    Pair game(timer_of(24h));
    game.bob.carry_out(say("See you"));
    game.bob.vanish();
    game.ann.carry_out(say("Are you there?"));
    for (int day = 0; day < 4; ++day) {
        game.ann.carry_out(submit(game.ann.turn->turn(), {}, false));
        game.bench.pass(24h);
    }
    game.bench.crash();

    Guest& bob = come_back(game.bench, "Bob");
    const v1::Absence& absence = bob.turn->absence();
    CHECK(absence.last_seen_turn() == 1);
    CHECK(std::vector(absence.stand_in_turns().begin(), absence.stand_in_turns().end()) == std::vector{3U, 4U});
    Request past = history(1);
    past.mutable_get_history()->set_with_orders(true);
    const v1::HistoryPage page = bob.carry_out(past).history_page();
    REQUIRE(page.orders_size() == 5);
    CHECK(wire::decode(page.orders(1)).value() == Orders{});
    CHECK(wire::decode(page.orders(3)).value() != Orders{});

    REQUIRE(std::ranges::count_if(bob.chat, &v1::ChatLine::unread) == 1);
    const v1::ChatLine& unread = *std::ranges::find_if(bob.chat, &v1::ChatLine::unread);
    CHECK(unread.text() == "Are you there?");
    CHECK(wire::date_of(unread.sent_at()) == monday + 12h);
    Request read;
    read.mutable_mark_chat_read();
    bob.carry_out(read);
    bob.carry_out(submit(5, {}, false));
    const Guest& again = come_back(game.bench, "Bob");
    CHECK(std::ranges::none_of(again.chat, &v1::ChatLine::unread));
    CHECK_FALSE(again.turn->has_absence());
}

}  // namespace
}  // namespace brawl::test
