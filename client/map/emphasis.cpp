#include "client/map/emphasis.hpp"

#include <algorithm>
#include <array>

#include "client/session/odyssey/weight.hpp"
#include "client/session/words/news.hpp"

namespace brawl::client {

int stack_rank(int ships) {
    static constexpr std::array<int, highest_stack_rank> least{8, 20, 50, 125, 300};
    return static_cast<int>(std::ranges::upper_bound(least, ships) - least.begin());
}

int largest_force(const View& view) {
    int largest = 0;
    for (const StarView& star : view.stars) {
        if (star.owner) largest = std::max(largest, star.ships.total());
    }
    for (const FleetView& fleet : view.fleets) largest = std::max(largest, fleet.ships.total());
    return largest;
}

bool is_major(const Roster& roster, const Ships& ships, int largest) {
    const int weight = weight_of(roster, ships);
    return stack_rank(weight) > 0 && weight * 5 >= largest;
}

bool is_traffic(const View& view, const FleetView& fleet, int largest) {
    const StarView* target = fleet.target ? view.stars.find(*fleet.target) : nullptr;
    if (target != nullptr && target->owner != fleet.owner) return false;
    const int ships = weight_of(roster_of(view, fleet.owner), fleet.ships);
    return stack_rank(ships) == 0 && (fleet.rallying || ships * 8 <= largest);
}

std::vector<StarId> stars_in_news(const View& view) {
    std::vector<StarId> stars;
    const auto add = [&](StarId star) {
        if (stars.size() < most_stars_in_news && std::ranges::count(stars, star) == 0) stars.push_back(star);
    };
    for (const BattleReport& report : view.report.battles) {
        if (took_part(view, report)) add(report.star);
    }
    for (const Event& event : view.report.events) {
        if (event.star) add(*event.star);
    }
    for (const BattleReport& report : view.report.battles) add(report.star);
    return stars;
}

}  // namespace brawl::client
