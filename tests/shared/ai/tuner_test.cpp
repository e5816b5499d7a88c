#include <cmath>

#include "server/tools/tuner/descent.hpp"
#include "server/tools/tuner/sequential_test.hpp"
#include "server/tools/tuner/spsa.hpp"
#include "tests/shared/ai/scene.hpp"

namespace brawl::test {

TEST_CASE("SPSA climbs a noisy hill, and leaves alone a number that does not matter") {
    constexpr int probes = 6000;
    sim::Spsa spsa(3, probes, 0.02, 1);
    Dice dice(2);
    const auto height = [&](const sim::Spsa::Point& at) {
        return -std::pow(at[0] - 1, 2) - std::pow(at[1] + 0.5, 2) + dice.between(-100, 100) / 1000.0;
    };
    for (int done = 0; done < probes; ++done) {
        const auto probe = spsa.probe();
        const double first = height(probe[0]);
        spsa.learn(probe, first - height(probe[1]));
    }
    CHECK(spsa.result()[0] == Approx(1).margin(0.1));
    CHECK(spsa.result()[1] == Approx(-0.5).margin(0.1));
    CHECK(spsa.result()[2] == Approx(0).margin(0.5));
}

TEST_CASE("The sequential test accepts a real gain and rejects none, nearly always") {
    const int percent = GENERATE(50, 70);
    Dice dice(3);
    int accepted = 0;
    for (int trial = 0; trial < 100; ++trial) {
        sim::SequentialTest test;
        while (!test.verdict()) {
            const bool changed = dice.succeeds(percent);
            test.add(changed, dice.succeeds(50));
        }
        accepted += *test.verdict() ? 1 : 0;
    }
    CHECK((percent == 50 ? 100 - accepted : accepted) >= 88);
}

TEST_CASE("A network learns a rule that no straight line gives, and keeps it in its text") {
    const std::array<std::array<float, 2>, 4> inputs{{{0, 0}, {0, 1}, {1, 0}, {1, 1}}};
    const auto wanted = [](const auto& input) { return input[0] == input[1] ? 0.0F : 1.0F; };
    ai::Network network = sim::untrained_network(2, 1);
    sim::Adam adam(network.weights.size());
    for (int step = 0; step < 400; ++step) {
        sim::Gradient gradient(network.weights.size());
        for (const auto& input : inputs)
            sim::add_gradient(network, input, wanted(input) - network.output(input), gradient);
        adam.climb(network, gradient, 0.003F);
    }
    const std::string text = network_text(network);
    const ai::Network read = ai::parse_network(text, 2).value();
    for (const auto& input : inputs) CHECK(read.output(input) == Approx(wanted(input)).margin(0.15));

    CHECK(ai::parse_network("\r\n " + text + "\r\n", 2).value().weights == read.weights);
    for (const std::string& bad : {text + "1", text.substr(0, text.size() / 2), "x" + text, std::string()}) {
        CHECK_THAT(ai::parse_network(bad, 2).error(), mentions("whole numbers"));
    }
}

TEST_CASE("The admiral's network wins more games than its planner does alone") {
    const auto wins = [](std::string_view bot) {
        return wins_in(arena_of("blitz", {bot, "captain", "captain", "captain"}), 200);
    };
    CHECK(wins("admiral/effort=0") > wins("admiral/effort=0/deference=1000"));
}

}  // namespace brawl::test
