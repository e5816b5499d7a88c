#include <numeric>

#include "shared/ai/mistakes.hpp"
#include "shared/ai/model/imagine.hpp"
#include "tests/shared/ai/scene.hpp"

namespace brawl::test {
namespace {

/// The admiral's look-ahead is left out, for speed.
constexpr std::array<std::string_view, 5> ladder{"ensign", "lieutenant", "commander", "captain", "admiral/effort=0"};

/// Five stars of the seat's in a row, which face a rival's five.
Scene two_fronts() {
    Scene scene("blitz");
    for (int place = 0; place < 5; ++place) {
        scene.star(10, 10 + 5 * place, me, "wasp=6,bee=6");
        scene.star(16, 10 + 5 * place, rival, "wasp=20,bee=20");
    }
    return scene;
}

}  // namespace

TEST_CASE("Each level beats the one below in most duels, and not in all") {
    const std::string_view rules = GENERATE("blitz", "frontier", "odyssey");
    const int upper = GENERATE(1, 2, 3, 4);
    CAPTURE(rules, ladder[upper]);
    const int wins = wins_in(arena_of(rules, {ladder[upper], ladder[upper - 1]}), 60);
    CHECK(wins > 30);
    CHECK(wins < 60);
}

TEST_CASE("Ensigns expand briskly and find each other") {
    const sim::Arena arena = arena_of("extends = 'blitz'\nvictory.turn_limit = 40", {"ensign", "ensign"});
    int stars = 0;
    for (int game = 0; game < 10; ++game) {
        const sim::GameResult result = played(arena, game);
        const std::vector<int>& on_turn_14 = result.course.stars.at(13);
        stars += std::accumulate(on_turn_14.begin(), on_turn_14.end(), 0);
        CHECK(result.first_clash.has_value());
    }
    CHECK(stars >= 20 * 6);
}

TEST_CASE("A bot with no faults reads the board as it is, and one with them errs in each way") {
    Scene scene = two_fronts();
    for (const Holding& holding : scene.view.empire.holdings) scene.fleet(rival, holding.id, 3, "wasp=1");
    ai::Setting setting(scene.view);
    ai::Board board = ai::imagine(scene.view, setting);
    const auto ships_of = [](const ai::Board& read, ai::Side side) {
        int ships = 0;
        for (const ai::Post& post : read.posts) ships += post.owner == side ? post.ships.total() : 0;
        return ships;
    };
    CHECK_FALSE(ai::misread(board, 0, {}, 30, 1));

    const auto misjudged = ai::misread(board, 0, {.misjudgement = 1}, 30, 1).value();
    CHECK(ships_of(misjudged, 1) != ships_of(board, 1));
    CHECK(ships_of(misjudged, 0) == ships_of(board, 0));
    // A wrong count lasts, as a person's does.
    CHECK(ships_of(ai::misread(board, 0, {.misjudgement = 1}, 31, 1).value(), 1) == ships_of(misjudged, 1));

    CHECK(ai::misread(board, 0, {.lateness = 1}, 30, 1).value().flights.empty());
    for (ai::Flight& flight : board.flights) flight.eta = 1;
    CHECK(ai::misread(board, 0, {.lateness = 1}, 30, 1).value().flights.size() == 5);

    CHECK(ships_of(ai::misread(board, 0, {.distraction = 1}, 30, 1).value(), 0) == ships_of(board, 0));
    board.flights.clear();
    board.index_flights();
    int noticed = 0;
    for (Turn turn = 30; turn < 34; ++turn)
        noticed += ships_of(ai::misread(board, 0, {.distraction = 1}, turn, 1).value(), 0);
    // Each star catches its eye once in four turns.
    CHECK(noticed == ships_of(board, 0));

    ai::fixate(setting, board, 0, {.fixation = 1}, 30, 1);
    CHECK(std::ranges::count(setting.prize, std::ranges::max(setting.prize)) == 1);
    CHECK(std::ranges::count(setting.prize, 0.0F) == 5);
}

}  // namespace brawl::test
