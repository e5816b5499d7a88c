#include "shared/ai/rivals/concession.hpp"

#include "tests/shared/ai/scene.hpp"

namespace brawl::test {

TEST_CASE("A bot offers to concede once the game is decided, and takes that back if hope returns", "[concession]") {
    Scene scene("blitz");
    const auto with_stars = [&](int own, int leaders, int thirds) {
        scene.view.seats = {{.stars = own}, {.stars = leaders}, {.stars = thirds}};
        return ai::concession_of(scene.view);
    };
    CHECK_FALSE(with_stars(5, 25, 5).has_value());
    CHECK_FALSE(with_stars(2, 33, 24).has_value());
    CHECK(with_stars(12, 33, 12) == true);
    CHECK(with_stars(33, 12, 12) == true);
    scene.view.concession = {SeatSet::of(rival), SeatSet::of(third)};
    CHECK(with_stars(2, 33, 24) == true);
    scene.view.concession = {SeatSet::of(rival), SeatSet::of(me)};
    CHECK_FALSE(with_stars(18, 30, 12).has_value());
    CHECK(with_stars(23, 27, 10) == false);
}

TEST_CASE("Where beacons can win, a bot fights on from further behind", "[concession]") {
    Scene scene("odyssey");
    const int needed = stars_to_win(*scene.view.rules, scene.view.star_count);
    const auto gives_up = [&](int percent_behind, int own_beacons) {
        const int own = needed - 1 - needed * percent_behind / 100;
        scene.view.seats = {{.stars = own, .beacons = own_beacons}, {.stars = needed - 1, .beacons = 2}, {.stars = 1}};
        return ai::is_hopeless(scene.view, me);
    };
    CHECK_FALSE(gives_up(50, 0));
    CHECK(gives_up(60, 0));
    CHECK_FALSE(gives_up(60, 2));
}

TEST_CASE("The arena plays to the end unless asked, and a conceded game has the same winner sooner", "[concession]") {
    sim::Arena arena = arena_of(GENERATE("blitz", "frontier"), {"captain", "captain", "captain", "captain"});
    int conceded = 0;
    for (int game = 0; game < 10; ++game) {
        arena.concede = false;
        arena.note_hopeless = true;
        const sim::GameResult whole = played(arena, game);
        CHECK(whole.outcome.ending != Ending::concession);
        arena.concede = true;
        const Outcome cut = played(arena, game).outcome;
        if (cut.ending != Ending::concession) continue;
        CHECK(cut.turns == whole.hopeless.unanimous);
        conceded += cut.turns < whole.outcome.turns && cut.winners == whole.outcome.winners ? 1 : 0;
    }
    CHECK(conceded >= 6);
}

}  // namespace brawl::test
