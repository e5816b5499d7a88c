#include "client/session/first_game.hpp"
#include "client/session/pace.hpp"
#include "client/session/words/digest.hpp"
#include "client/session/words/game_status.hpp"
#include "tests/client/session/small_galaxy.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client {
namespace {

using namespace std::chrono_literals;

const Date a_winter_noon = std::chrono::sys_days{2030y / 1 / 15} + 12h;

TEST_CASE("a pace reads back as its host chose it") {
    const Pace pace = GENERATE(usual_pace(false), usual_pace(true), Pace{.turn_seconds = 45}, Pace{.over_days = true},
                               Pace{.over_days = true, .turn_seconds = 4 * 3600, .quiet = Pace::QuietHours{1h, 9h}});
    v1::ChangeSettings change;
    write_pace(pace, a_winter_noon, change);
    REQUIRE(wire::checked_schedule(change.schedule()));
    v1::GameSettings settings;
    settings.set_over_days(change.over_days());
    settings.set_turn_seconds(change.has_turn_seconds() ? change.turn_seconds() : 86'400);
    *settings.mutable_schedule() = change.schedule();
    CHECK(pace_of(settings, a_winter_noon) == pace);
}

TEST_CASE("a schedule that was set in another time zone is shown on the player's own clock") {
    v1::GameSettings settings;
    settings.set_over_days(true);
    v1::Schedule& schedule = *settings.mutable_schedule();
    schedule.mutable_zone()->set_minutes_east(330);
    schedule.set_daily_at(20 * 60);
    schedule.mutable_quiet()->set_from(23 * 60);
    schedule.mutable_quiet()->set_until(7 * 60);
    const Pace pace = pace_of(settings, a_winter_noon);
    CHECK(pace.daily_at == local_time_of_day(a_winter_noon + 2h + 30min));
    CHECK(pace.quiet->from == local_time_of_day(a_winter_noon + 5h + 30min));
    CHECK(pace.quiet->until == local_time_of_day(a_winter_noon + 13h + 30min));
}

TEST_CASE("dates are told by the day, and no number from a server breaks them") {
    const Date now = start_of_day(a_winter_noon) + 23h;
    CHECK(date_text(now + 90min, now) == "tomorrow at 00:30");
    CHECK(date_text(now - 22h, now) == "today at 01:00");
    CHECK(day_text(now - 24h, now) == "yesterday");
    CHECK_THAT(day_text(now + 72h, now), test::mentions("Jan"));
    CHECK_FALSE(date_text(wire::date_of(GENERATE(INT64_MIN, INT64_MAX)), now).empty());
}

TEST_CASE("a list of games tells the time left, who is awaited and who won") {
    v1::GameSummary game;
    game.set_state(v1::GAME_STATE_PLAYING);
    game.set_yours(true);
    game.set_deadline(wire::seconds_of(a_winter_noon + 5h + 20min));
    game.add_waiting_for("Ada");
    game.add_waiting_for("{Boris}");
    CHECK(status_text(game, a_winter_noon) == "5 h 20 min left · Waiting for Ada and {Boris}");
    CHECK_FALSE(waits_for_player(game));
    game.set_seat_requests(1);
    CHECK(waits_for_player(game));
    game.set_state(v1::GAME_STATE_OVER);
    game.add_winners("Ada");
    CHECK(status_text(game, a_winter_noon) == "Won by Ada");
}

TEST_CASE("an invite leads into the player's one unfinished game, or else into the only lobby") {
    v1::GameList list;
    const auto add = [&](v1::GameState state, bool yours) {
        v1::GameSummary& game = *list.add_games();
        game.set_id(list.games_size());
        game.set_state(state);
        game.set_yours(yours);
    };
    add(v1::GAME_STATE_OVER, true);
    CHECK_FALSE(game_meant_by_invite(list));
    add(v1::GAME_STATE_LOBBY, false);
    CHECK(game_meant_by_invite(list) == 2U);
    CHECK_FALSE(lobby_left_open(list));
    add(v1::GAME_STATE_PAUSED, true);
    CHECK(game_meant_by_invite(list) == 3U);
    add(v1::GAME_STATE_LOBBY, true);
    CHECK_FALSE(game_meant_by_invite(list));
    CHECK(lobby_left_open(list) == 4U);
}

TEST_CASE_METHOD(test::SmallGalaxy, "coming back tells of stars, battles, threats, offers and the stand-in's orders") {
    std::vector<PastTurn> past{{std::make_shared<const View>(view), {}}};
    next_turn();
    view.empire.debt = 4000 * one_point;
    past.push_back(
        {std::make_shared<const View>(view), {.moves = {{sol, spica, ships("wasp=3")}}, .buy_garrisons = true}});
    next_turn();
    view.empire.holdings.remove(vega);
    view.stars[vega].owner = rival;
    view.report.battles = {
        {.star = vega, .attacker = rival, .defender = me, .battle = {.result = BattleResult::captured}}};
    add_fleet(rival, "wasp=20", sol, view.turn + 1);
    view.offers = {{rival, me, PactLevel::truce, view.turn + 2}};
    past.push_back({std::make_shared<const View>(view), {}});

    const Digest digest = digest_of(past, {10}, {"Ada", "Boris"});
    CHECK(digest.summary == "2 turns have passed. You hold 1 star, down from 2.");
    std::string told;
    for (const DigestSection& section : digest.sections) {
        for (const DigestLine& line : section.lines) told += line.item.title + ": " + line.item.detail + "\n";
    }
    CHECK_THAT(told, test::mentions("Boris attacks Sol in 2 turns: 20 ships"));
    CHECK_THAT(told, test::mentions("Offer of truce from Boris"));
    CHECK_THAT(told, test::mentions("1 star lost: Vega"));
    CHECK_THAT(told, test::mentions("Turn 10: Bought garrisons, which leaves a debt of 4,000; sent 3 ships to Spica"));
    CHECK_FALSE(told.contains("Turn 11: "));
    REQUIRE(digest.sections.back().heading == "Battles");
    CHECK(digest.sections.back().lines[0].view == past[2].view);
}

}  // namespace
}  // namespace brawl::client
