#include <fmt/format.h>

#include <thread>

#include "client/session/review/played_game.hpp"
#include "client/session/words/record_words.hpp"
#include "tests/client/session/small_galaxy.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temp_folder.hpp"

using namespace brawl;
using namespace brawl::client;
using test::SmallGalaxy;

namespace {

/// Each is a level and a sign: "ensign+" was won, and "ensign-" lost.
std::vector<PlayedGame> games_like(std::initializer_list<std::string_view> results) {
    std::vector<PlayedGame> games;
    for (const std::string_view result : results) {
        games.push_back({.key = fmt::format("key{}", games.size()),
                         .ended = Date{std::chrono::seconds{games.size()}},
                         .result = result.back() == '+' ? GameResult::won : GameResult::lost,
                         .turns = 50,
                         .ruleset = "blitz",
                         .level = std::string{result.substr(0, result.size() - 1)},
                         .seats = 4});
    }
    return games;
}

}  // namespace

TEST_CASE("two windows add to one record at once, and neither loses or doubles a game", "[record]") {
    const test::TempFolder folder;
    const std::filesystem::path place = folder.path() / "record";
    const auto play = [&](int first) {
        PlayerRecord record{place};
        for (int game = first; game < first + 12; ++game) {
            std::ignore = record.add({.key = fmt::format("game{}", game), .turns = game, .people = "Ťhe \"Folk\""});
        }
    };
    {
        const std::jthread one{play, 0};
        const std::jthread other{play, 8};
    }
    const PlayerRecord record{place};
    CHECK(record.faults().empty());
    CHECK(record.games().size() == 20);
    CHECK(record.games().at(0) == PlayedGame{.key = "game0", .people = "Ťhe \"Folk\""});
}

TEST_CASE("a damaged file costs the record one game and is named, and one saved by an editor reads", "[record]") {
    const test::TempFolder folder;
    const PlayedGame game = games_like({"captain+"}).front();
    std::string edited = "\xEF\xBB\xBF";
    for (const char letter : to_toml(game)) edited += letter == '\n' ? " \r\n" : std::string(1, letter);
    folder.write("one.TOML", edited);
    folder.write("one - copy.toml", to_toml(game));
    folder.write("cut.toml", "key = 'x'\nresult = 'wo");
    folder.write("later.toml", "version = 2");
    const PlayerRecord record{folder.path()};
    CHECK(record.games() == std::vector{game});
    REQUIRE(record.faults().size() == 2);
    CHECK_THAT(record.faults()[0], test::mentions("cut.toml:2"));
    CHECK_THAT(record.faults()[1], test::mentions("newer release"));
}

TEST_CASE("Quick play's level follows the last results", "[record]") {
    const auto after = [](std::initializer_list<std::string_view> results) {
        return suggest_level(games_like(results)).level;
    };
    CHECK(after({}) == "ensign");
    CHECK(after({"ensign-", "ensign-"}) == "ensign");
    CHECK(after({"ensign+"}) == "lieutenant");
    CHECK(after({"ensign+", "lieutenant+"}) == "lieutenant");
    CHECK(after({"lieutenant+", "lieutenant-", "lieutenant+"}) == "lieutenant");
    CHECK(after({"lieutenant+", "lieutenant+", "classic-"}) == "commander");
    CHECK(after({"captain-"}) == "captain");
    CHECK(after({"captain-", "captain-"}) == "commander");
    CHECK(after({"admiral+", "admiral+"}) == "admiral");

    std::vector<PlayedGame> games = games_like({"ensign+", "captain-", "admiral+"});
    games[1].friends = 1;
    games[2].challenge = "first-light";
    CHECK(suggest_level(games).reason == "Lieutenants are suggested: you beat ensigns last time.");
}

TEST_CASE("the record adds up wins and bests, and says what sets a win apart", "[record]") {
    std::vector<PlayedGame> games = games_like({"ensign+", "captain-", "captain+", "captain+", "captain+", "admiral+"});
    games[3].turns = 31;
    games[5].challenge = "first-light";
    const Wins captains = wins_by_level(games).at(3);
    CHECK(std::tuple{captains.name, captains.won, captains.played} == std::tuple{"Captain", 3, 4});
    CHECK(wins_in_all(games).played == 5);
    CHECK(wins_by_people(games).empty());
    CHECK(bests_of(games).front().value == "Captain");
    CHECK(bests_of(games).back().value == "3");
    CHECK(distinction_of(games, "key0") == "Your first win.");
    CHECK(distinction_of(games, "key1").empty());
    CHECK(distinction_of(games, "key2") == "Your first win against captains.");
    CHECK(distinction_of(games, "key3") == "A new best. Quickest blitz win: 31 turns.");
    CHECK(best_of_challenge(games, "first-light") == &games[5]);
}

TEST_CASE_METHOD(SmallGalaxy, "a game enters the record when it is over for the player, unless it is practice",
                 "[record]") {
    view.seats = {{.team = 1}, {}, {.team = 1}, {}};
    GameInfo info{.seats = {{.player = 7}, {.ai = "commander:raider"}, {.ai = "admiral"}, {.ai = "ensign"}},
                  .your_seat = me,
                  .dice_commitment = "abc"};
    CHECK_FALSE(played_game(view, info, {}));
    view.seats[0].out = true;
    info.seats[0].out_in_turn = 6;
    CHECK_FALSE(played_game(view, info, {}));
    view.seats[2].out = true;
    CHECK(played_game(view, info, {}) == PlayedGame{.key = "abc", .turns = 6, .level = "commander", .seats = 4});

    view.outcome.emplace().winners.add(me);
    CHECK(played_game(view, info, {})->result == GameResult::won);
    info.practice = true;
    CHECK_FALSE(played_game(view, info, {}));
}
