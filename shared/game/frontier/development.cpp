#include "shared/game/frontier/development.hpp"

#include "shared/game/odyssey/designs.hpp"

namespace brawl {

std::optional<int> scrap_needed(const Ruleset& rules, const StarBody& body, const Holding& holding) {
    if (!rules.investment.enabled || body.job == Job::well || body.upgrades >= rules.investment.costs.size())
        return std::nullopt;
    return rules.investment.costs[body.upgrades] - holding.scrap;
}

bool can_become_shipyard(const Ruleset& rules, const StarBody& body) {
    return rules.research.enabled && body.job == Job::mine && rules[body.colour].job == Job::shipyard;
}

int unspent_research(const Ruleset& rules, int level, const Research& research) {
    if (!rules.research.enabled) return 0;
    int left_in_tree = 0;
    for (std::size_t branch = 0; branch < research.size(); ++branch) {
        level -= research[branch];
        left_in_tree += rules.research.steps(static_cast<Branch>(branch)) - research[branch];
    }
    return std::min(level, left_in_tree);
}

Research research_under(Research known, const FrontierOrders& orders) {
    for (const Branch branch : orders.research) ++known[index(branch)];
    return known;
}

std::vector<StarId> develop_stars(const Ruleset& rules, Empire& empire, std::span<StarBody> bodies,
                                  const FrontierOrders& orders) {
    std::vector<StarId> upgraded;
    for (const Scrap& scrap : orders.scraps) {
        Holding& holding = empire.holdings[scrap.star];
        StarBody& body = bodies[index(scrap.star)];
        holding.remove(scrap.ships);
        std::int64_t value = cost_of(roster_of(rules, empire), scrap.ships);
        while (const auto needed = scrap_needed(rules, body, holding)) {
            if (value < *needed) {
                holding.scrap += static_cast<int>(value);
                break;
            }
            value -= *needed;
            holding.scrap = 0;
            ++body.upgrades;
            upgraded.push_back(scrap.star);
        }
    }
    for (const StarId star : orders.conversions) bodies[index(star)].job = Job::shipyard;
    return upgraded;
}

}  // namespace brawl
