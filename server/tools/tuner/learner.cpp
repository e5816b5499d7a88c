#include "server/tools/tuner/learner.hpp"

#include <algorithm>
#include <cmath>

#include "shared/ai/policy/policy.hpp"
#include "shared/ai/policy/situation.hpp"
#include "shared/ai/search/rollout.hpp"

namespace brawl::sim {
namespace {

constexpr std::size_t examples_a_turn = 6;
/// An option that scores this much less than another is tried e times less often.
constexpr float open_mindedness = 0.12F;
constexpr float greatest_gain = 2.5F;

/// It remembers this many turns, in about 1.5 GB. With under `enough_studies` it fits less, so as not to learn luck.
constexpr std::size_t most_studies = 300'000;
constexpr float enough_studies = 30'000;
constexpr int studies_a_step = 44;
/// How often each is fitted, on average.
constexpr float repeats = 16;
constexpr int steps_in_the_mean = 4000;

/// Gumbel's noise makes the highest of some scores a draw by their exponentials.
float gumbel(Dice& dice) {
    constexpr int lots = 1 << 20;
    return -std::log(-std::log(static_cast<float>(dice.between(1, lots - 1)) / lots));
}

Study study(const ai::Network& network, const ai::Board& board, const ai::Campaign& planned, Turn turn, Dice& dice) {
    struct Candidate {
        float promise = 0;
        std::size_t stack = 0;
        std::size_t option = 0;
    };
    const ai::Situation situation(board, planned, turn);
    const std::vector<ai::Node> stacks = ai::stacks_at_the_front(board, planned.side);
    std::vector<ai::StackChoice> choices(stacks.size());
    std::vector<Candidate> candidates;
    for (std::size_t stack = 0; stack < stacks.size(); ++stack) {
        list_options(situation, stacks[stack], choices[stack]);
        const std::vector<float> gains = gains_of(network, choices[stack]);
        for (std::size_t option = 1; option < gains.size(); ++option) {
            const float promise = gains[option] / open_mindedness + std::log(choices[stack].stakes) + gumbel(dice);
            candidates.push_back({promise, stack, option});
        }
    }
    if (candidates.empty()) return {};
    std::ranges::sort(candidates, std::greater{}, &Candidate::promise);
    candidates.resize(std::min(candidates.size(), examples_a_turn));

    ai::Rollout rollout(board, planned.side, *planned.style, dice.below(ai::Rollout::world_count));
    const float usual = rollout.score(planned.launches);
    Study examples;
    examples.reserve(candidates.size());
    for (const Candidate& candidate : candidates) {
        const ai::StackChoice& choice = choices[candidate.stack];
        const ai::Option& option = choice.options[candidate.option];
        const auto launches = plan_around(*planned.board, planned.side, *planned.style, {&option.launch, 1});
        const float gain = (rollout.score(launches) - usual) / choice.stakes;
        examples.push_back({as_input(option.features), as_input(choice.options.front().features),
                            std::clamp(gain, -greatest_gain, greatest_gain)});
    }
    return examples;
}

/// The luck of the planner's own rollout is in every gain of a turn, so most of their common error is set aside.
void add_study(const ai::Network& network, const Study& examples, Gradient& gradient) {
    std::vector<float> errors;
    errors.reserve(examples.size());
    float luck = 0;
    for (const Example& example : examples) {
        errors.push_back(example.gain - (network.output(example.tried) - network.output(example.planned)));
        luck += errors.back() / (static_cast<float>(examples.size()) + 1.5F);
    }
    for (std::size_t place = 0; place < examples.size(); ++place) {
        add_gradient(network, examples[place].tried, errors[place] - luck, gradient);
        add_gradient(network, examples[place].planned, luck - errors[place], gradient);
    }
}

}  // namespace

Learner::Learner(const ai::Network& network, float rate, std::uint64_t seed)
    : fitted_(network), network_(network), steps_(network.weights.size()), dice_(seed), rate_(rate) {}

Result<GameResult> Learner::play(Arena arena, int game, std::uint64_t seed, Lesson& lesson) const {
    Dice dice(seed);
    ai::Training& training = arena.entrants.front().training;
    training.network = &network_;
    training.watcher = [&](const ai::Board& board, const ai::Campaign& planned, Turn turn) {
        if (Study examples = study(network_, board, planned, turn, dice); !examples.empty())
            lesson.push_back(std::move(examples));
    };
    return play_game(arena, game);
}

void Learner::learn(std::span<const Lesson> lessons) {
    const std::size_t before = studies_.size();
    for (const Lesson& lesson : lessons) studies_.insert(studies_.end(), lesson.begin(), lesson.end());
    const auto fresh = static_cast<float>(studies_.size() - before);
    while (studies_.size() > most_studies) studies_.pop_front();
    const float fits = fresh * repeats * std::min(1.0F, static_cast<float>(studies_.size()) / enough_studies);
    for (int fitted = 0; fitted < static_cast<int>(fits); fitted += studies_a_step) take_step();
}

void Learner::take_step() {
    Gradient gradient(fitted_.weights.size());
    for (int count = 0; count < studies_a_step; ++count) {
        add_study(fitted_, studies_[dice_.below(static_cast<int>(studies_.size()))], gradient);
    }
    steps_.climb(fitted_, gradient, rate_);
    const auto span = static_cast<float>(std::min(++steps_taken_ / 4 + 1, steps_in_the_mean));
    std::ranges::transform(network_.weights, fitted_.weights, network_.weights.begin(),
                           [span](float mean, float latest) { return mean + (latest - mean) / span; });
}

}  // namespace brawl::sim
