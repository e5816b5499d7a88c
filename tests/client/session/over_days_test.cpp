#include "client/session/first_game.hpp"
#include "client/session/game_info_codec.hpp"
#include "client/session/words/digest.hpp"
#include "client/session/words/game_status.hpp"
#include "shared/wire/schedule.hpp"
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

TEST_CASE("what a server tells of a game is safe to show, and names no seat that is not there") {
    v1::GameInfo message;
    message.add_seats()->set_name("two\nlines");
    message.set_your_seat(1);
    message.add_guests()->set_invited_by(7);
    message.mutable_settings()->set_stars_per_seat(UINT32_MAX);
    const GameInfo info = decode(message, a_winter_noon);
    CHECK_FALSE(info.seats.at(0).name.contains('\n'));
    CHECK(info.own() == nullptr);
    CHECK_FALSE(info.guests.at(0).invited_by);
    CHECK(info.settings.stars_per_seat == max_stars);
}

TEST_CASE("a list of games tells the time left, who is awaited and who won") {
    GameSummary game{.phase = GamePhase::playing,
                     .yours = true,
                     .deadline = a_winter_noon + 5h + 20min,
                     .waiting_for = {"Ada", "{Boris}"}};
    CHECK(status_text(game, a_winter_noon) == "5 h 20 min left · Waiting for Ada and {Boris}");
    CHECK_FALSE(waits_for_player(game));
    game.seat_requests = 1;
    CHECK(waits_for_player(game));
    game.phase = GamePhase::over;
    game.winners = {"Ada"};
    CHECK(status_text(game, a_winter_noon) == "Won by Ada");
}

TEST_CASE("a list of games calls its reader “you”") {
    const GameSummary game{
        .phase = GamePhase::playing, .yours = true, .your_turn = true, .waiting_for = {"Linus", "Wendy"}};
    CHECK(status_text(game, a_winter_noon, "Wendy") == "Waiting for you and Linus");
    CHECK(status_text(game, a_winter_noon, "Renamed") == "Waiting for you and 1 more");
}

TEST_CASE("an invite leads into the player's one unfinished game, or else into the only lobby") {
    GameList list;
    const auto add = [&](GamePhase phase, bool yours) {
        list.push_back({.id = list.size() + 1, .phase = phase, .yours = yours});
    };
    add(GamePhase::over, true);
    CHECK_FALSE(game_meant_by_invite(list));
    add(GamePhase::lobby, false);
    CHECK(game_meant_by_invite(list) == 2U);
    CHECK_FALSE(lobby_left_open(list));
    add(GamePhase::paused, true);
    CHECK(game_meant_by_invite(list) == 3U);
    add(GamePhase::lobby, true);
    CHECK_FALSE(game_meant_by_invite(list));
    CHECK(lobby_left_open(list) == 4U);
}

TEST_CASE_METHOD(test::SmallGalaxy, "coming back tells of stars, battles, threats, offers and the stand-in's orders") {
    std::vector<PastTurn> past{{std::make_shared<const View>(view), {}}};
    next_turn();
    CHECK(digest_of({past[0], {std::make_shared<const View>(view), {}}}, {}, {"Ada", "Boris"}).is_quiet());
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
