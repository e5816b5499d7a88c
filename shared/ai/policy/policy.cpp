#include "shared/ai/policy/policy.hpp"

#include <algorithm>

#include "shared/ai/policy/situation.hpp"

namespace brawl::ai {
namespace {

/// In a vast empire the smaller stacks are left to the planner.
constexpr std::size_t most_stacks = 200;

}  // namespace

std::vector<Node> stacks_at_the_front(const Board& board, Side side) {
    const Setting& setting = *board.setting;
    const auto leads_to_a_foe = [&](const Lane& lane) { return board.hostile(side, board.posts[lane.to].owner); };
    std::vector<Node> stacks;
    for (Node node = 0; node < std::ssize(board.posts); ++node) {
        const Post& post = board.posts[node];
        if (post.owner != side || post.ships.empty()) continue;
        if (!setting.terrain.empty() && setting.terrain[node].vital) continue;
        if (std::ranges::any_of(setting.chart.lanes(node), leads_to_a_foe)) stacks.push_back(node);
    }
    std::ranges::stable_sort(stacks, std::greater{},
                             [&](Node node) { return board.worth(side, board.posts[node].ships); });
    stacks.resize(std::min(stacks.size(), most_stacks));
    return stacks;
}

std::vector<float> gains_of(const Network& network, const StackChoice& choice) {
    const float planned = network.output(as_input(choice.options.front().features));
    std::vector<float> gains(choice.options.size());
    for (std::size_t place = 1; place < gains.size(); ++place) {
        gains[place] = network.output(as_input(choice.options[place].features)) - planned;
    }
    return gains;
}

Judgement judge(const Network& network, const Board& board, const Campaign& planned, Turn turn) {
    Situation situation(board, planned, turn);
    Judgement judgement;
    StackChoice choice;
    for (const Node node : stacks_at_the_front(board, planned.side)) {
        list_options(situation, node, choice);
        const std::vector<float> gains = gains_of(network, choice);
        std::size_t taken = std::ranges::max_element(gains) - gains.begin();
        if (gains[taken] <= planned.style->deference) taken = 0;
        for (std::size_t place = 0; place < gains.size(); ++place) {
            if (place == taken) continue;
            const auto launch = place == 0 ? std::nullopt : std::optional(choice.options[place].launch);
            judgement.others.push_back({node, launch, (gains[place] - gains[taken]) * choice.stakes, choice.stakes});
        }
        if (taken == 0) continue;
        judgement.chosen.push_back(choice.options[taken].launch);
        situation.replace_plan(judgement.chosen.back());
    }
    return judgement;
}

}  // namespace brawl::ai
