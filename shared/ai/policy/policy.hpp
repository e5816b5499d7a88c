#pragma once

#include "shared/ai/planner/campaign.hpp"
#include "shared/ai/policy/network.hpp"
#include "shared/ai/policy/options.hpp"

// The admiral's judgement, learnt in play. The planner's rules of thumb draft a turn. Then, for each stack from the
// largest down, a network scores following that draft against staying, flying to a star nearby or sending a detachment.
// The planner fits the other ships around what was changed.
//
// The network sees one stack's surroundings and the empire's totals (`features.hpp`), so it does not plan a campaign:
// it knows which kinds of move have played out well in rollouts. `brawl-sim tune --learn` trains it.
namespace brawl::ai {

/// The stars with ships and something hostile nearby, the largest stack first.
std::vector<Node> stacks_at_the_front(const Board& board, Side side);

/// By option: its lead over the planner's, as a share of the choice's stakes.
std::vector<float> gains_of(const Network& network, const StackChoice& choice);

/// An option that a stack did not take.
struct Alternative {
    Node from = 0;
    /// Nothing: to follow the planner.
    std::optional<Launch> launch;
    /// Its expected lead over the one taken, and the choice's stakes, in points.
    float gain = 0;
    float stakes = 0;
};

struct Judgement {
    /// The launches that it prefers to the planner's.
    std::vector<Launch> chosen;
    std::vector<Alternative> others;
};

/// `planned` was made on the board with the rivals' expected moves.
Judgement judge(const Network& network, const Board& board, const Campaign& planned, Turn turn);

}  // namespace brawl::ai
