#include "shared/ai/research.hpp"

#include "shared/game/frontier/development.hpp"

namespace brawl::ai {

std::vector<Branch> next_research(const View& view, const ResearchTaste& taste) {
    const ResearchRules& rules = view.rules->research;
    std::vector<Branch> steps;
    if (!rules.enabled) return steps;
    const SeatView& seat = view[*view.seat];
    Research taken = seat.research;
    for (int left = unspent_research(*view.rules, seat.level, taken); left > 0; --left) {
        std::optional<std::size_t> best;
        for (std::size_t branch = 0; branch < taken.size(); ++branch) {
            if (taken[branch] >= rules.steps(static_cast<Branch>(branch))) continue;
            if (!best || taste[branch] * (taken[*best] + 1) > taste[*best] * (taken[branch] + 1)) best = branch;
        }
        ++taken[*best];
        steps.push_back(static_cast<Branch>(*best));
    }
    return steps;
}

}  // namespace brawl::ai
