#include "tests/fuzz/targets/sample_game.hpp"

#include "tests/scenarios/random_play.hpp"

namespace brawl::fuzz {

const SampleGame& sample_game() {
    static const SampleGame sample = [] {
        std::string rules = "extends = 'odyssey'\nvictory.turn_limit = 16\n";
        for (const char* section :
             {"treasury", "market", "defences", "investment", "relics", "research", "retreat", "pacts"}) {
            rules += section + std::string(".enabled = true\n");
        }
        engine::GameState game = test::seeded_game(test::rules_from(rules), 3, 5);
        SampleGame played{.states = {game}, .orders = {{}}};
        Dice dice(5);
        test::play_randomly(game, 16, dice, [&](const auto&, std::span<const Orders> orders, const auto& after) {
            played.states.push_back(after);
            played.orders.emplace_back(orders.begin(), orders.end());
        });
        return played;
    }();
    return sample;
}

}  // namespace brawl::fuzz
