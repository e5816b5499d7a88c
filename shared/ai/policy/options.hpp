#pragma once

#include "shared/ai/model/board.hpp"
#include "shared/ai/policy/features.hpp"

namespace brawl::ai {

class Situation;

struct Option {
    /// To the stack's own star if it stays. Any ships that it leaves out are the planner's again.
    Launch launch;
    Features features;
};

/// What the stack at one star could do. The first option is to follow the planner.
struct StackChoice {
    std::vector<Option> options;
    /// The points that hang on it, roughly: more for a larger stack.
    float stakes = 0;
};

/// Fills `choice` for a star of the side's that has ships.
void list_options(const Situation& situation, Node node, StackChoice& choice);

}  // namespace brawl::ai
