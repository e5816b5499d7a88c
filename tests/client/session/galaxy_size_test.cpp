#include "client/session/galaxy_size.hpp"

#include "client/profile/choices.hpp"
#include "server/engine/new_game.hpp"
#include "shared/game/ruleset_file.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client {

TEST_CASE("the largest galaxy that a lobby offers is the largest that the server takes") {
    for (const std::string_view name : ruleset_choices) {
        const RulesetPtr rules = built_in_ruleset(name).value();
        for (int seats = min_seats; seats <= max_seats; ++seats) {
            CAPTURE(name, seats);
            const int most = most_stars_per_seat(*rules, seats);
            CHECK(engine::check_setup({.rules = rules, .seats = seats, .stars_per_seat = most}));
            CHECK_FALSE(engine::check_setup({.rules = rules, .seats = seats, .stars_per_seat = most + stars_a_step}));
        }
    }
}

}  // namespace brawl::client
