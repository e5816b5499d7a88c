#include "shared/ai/planner/planner.hpp"

namespace brawl::ai {

std::vector<Launch> plan_around(Board board, Side side, const Style& style, std::span<const Launch> fixed) {
    for (const Launch& launch : fixed) {
        board.posts[launch.from].ships -= launch.ships;
        // Ships that stay still guard their star.
        board.flights.push_back(board.flight_of(launch));
    }
    board.index_flights();
    Campaign campaign;
    plan(campaign, board, side, style);
    for (const Launch& launch : fixed) {
        if (launch.from != launch.to) campaign.launch(launch.from, launch.to, launch.ships);
    }
    return campaign.launches;
}

}  // namespace brawl::ai
