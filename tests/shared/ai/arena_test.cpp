#include <set>

#include "server/tools/arena/summary.hpp"
#include "tests/shared/ai/scene.hpp"

namespace brawl::test {

TEST_CASE("A bot's name is read as people type it") {
    CHECK(ai::parse_bot(" Admiral : RAIDER\r\n") == ai::BotSpec{"admiral", "raider"});
    CHECK(ai::parse_bot("captain") == ai::BotSpec{"captain", ""});
    CHECK_THAT(ai::parse_bot("general").error(), mentions("classic, ensign, lieutenant, commander, captain, admiral"));
    CHECK_THAT(ai::parse_bot("captain:hermit").error(), mentions("turtle"));
}

TEST_CASE("An entrant's tweaks change its style, and a bad one is refused") {
    const sim::Entrant entrant = sim::parse_entrant("captain/odds=0.5/ignore=market").value();
    const ai::Style style = ai::profile_of(entrant.bot, *arena_of("blitz", {}).rules, 1, entrant.tweaks).style;
    CHECK(style.odds == 0.5F);
    CHECK_FALSE(style.uses(ai::System::market));
    CHECK(style.uses(ai::System::pacts));
    for (const char* text : {"captain/", "captain/luck=1", "captain/odds", "captain/odds=nan", "captain/odds=-1",
                             "captain/odds=1x", "captain/only=magic"}) {
        CAPTURE(text);
        CHECK_FALSE(sim::parse_entrant(text).has_value());
    }
}

TEST_CASE("Entrants rotate through the seats of one map, with new dice for each game") {
    const sim::Arena arena = arena_of("blitz", {"captain", "classic", "classic", "classic"});
    for (int game = 0; game < 4; ++game) {
        CHECK(arena.entrant_at(game, game) == 0);
        CHECK(arena.setup_of(game).map_seed == arena.setup_of(0).map_seed);
        CHECK(arena.setup_of(game).dice_key != arena.setup_of(game + 1).dice_key);
    }
    CHECK(arena.setup_of(4).map_seed != arena.setup_of(0).map_seed);
}

TEST_CASE("The arena reports the same games in the same order on any number of threads") {
    const sim::Arena arena = arena_of("blitz", {"captain", "ensign", "classic"});
    const auto hashes = [&](int threads) {
        std::vector<std::uint64_t> list;
        REQUIRE(
            sim::play_games(arena, 9, threads, [&](const sim::GameResult& result) { list.push_back(result.hash); }));
        return list;
    };
    const auto alone = hashes(1);
    CHECK(std::set(alone.begin(), alone.end()).size() == 9);
    CHECK(hashes(4) == alone);
}

TEST_CASE("The summary of games with relics shows how often each kind won") {
    const sim::Arena arena = arena_of("frontier", {"captain", "captain"});
    sim::GameResult result = sim::play_game(arena, 0).value();
    CHECK(std::ranges::count(result.first_relic, Relic::none) < 2);
    result.first_relic = {Relic::attack, Relic::defence};
    result.outcome.winners = SeatSet::of(SeatId{1});
    CHECK_THAT(sim::summarise(arena, {&result, 1}), mentions("attack 0.0%, defence 100.0%, extra hit 0.0%"));
}

TEST_CASE("Confidence intervals are Wilson's") {
    CHECK(sim::confidence_interval(50, 100).low == Approx(0.4038).margin(1e-4));
    CHECK(sim::confidence_interval(50, 100).high == Approx(0.5962).margin(1e-4));
    CHECK(sim::confidence_interval(0, 100).high == Approx(0.0370).margin(1e-4));
}

}  // namespace brawl::test
