#include "client/session/review/review.hpp"

#include "server/engine/turn.hpp"
#include "server/record/replay_writer.hpp"
#include "tests/client/session/table.hpp"
#include "tests/scenarios/scenario.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client {

TEST_CASE("a review reaches any turn of a long game, and lets go of those that it has left") {
    engine::GameState game = test::seeded_game(test::rules_from("victory.turn_limit = 200"), 2, 1);
    record::ReplayWriter writer(game, "Long", std::vector<std::string>{"Ada", "Bo"});
    for (const std::vector<Orders> passes(2); !game.outcome; writer.add_turn(passes, game)) resolve_turn(game, passes);
    Review review{wire::Replay::open(writer.finish()).value()};
    const auto view = [&](std::optional<SeatId> eyes, Turn turn) {
        test::wait_until("a view", [&] { return review.view(eyes, turn).has_value(); });
        return *review.view(eyes, turn);
    };

    const std::weak_ptr<const View> early = view({}, 2).value();
    CHECK(review.view({}, 64).has_value());
    for (const Turn turn : {201, 65, 128, 129, 1}) {
        const ViewPtr seen = view(test::red, turn).value();
        CHECK((seen->turn == turn && seen->seat == test::red));
    }
    CHECK(early.expired());
    CHECK(view({}, 202).error() == "This replay has no turn 202");
    test::wait_until("the end", [&] { return review.last_view() != nullptr && review.chronicle() != nullptr; });
    CHECK(review.last_view()->value()->outcome == game.outcome);
    CHECK(review.chronicle()->value().turns.back().turn == 200);
}

}  // namespace brawl::client
