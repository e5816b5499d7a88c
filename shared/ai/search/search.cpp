#include "shared/ai/search/search.hpp"

#include <algorithm>

#include "shared/ai/search/plan_selector.hpp"

namespace brawl::ai {

Board anticipate(const Board& board, Side side, const Style& style) {
    Board expected = board;
    // Rivals suspect garrisons just as this side does.
    Board as_they_see_it = board;
    if (!board.powers[side].has_garrisons) {
        as_they_see_it.powers[side].garrison = scaled(board.setting->rules.garrison_ships, Style{}.suspicion);
    }
    Campaign campaign;
    for (Side rival = 0; rival < board.setting->seats; ++rival) {
        if (!board.hostile(side, rival)) continue;
        plan(campaign, as_they_see_it, rival, Style{});
        for (const Launch& launch : campaign.launches) {
            // The guess may be wrong, so some of the ships count as both gone and still there.
            expected.posts[launch.from].ships -= scaled(launch.ships, std::min(1.0F, style.vacate));
            Flight flight = board.flight_of(launch);
            flight.ships = scaled(flight.ships, style.foreboding);
            if (!flight.ships.empty()) expected.flights.push_back(flight);
        }
    }
    expected.index_flights();
    return expected;
}

std::vector<Launch> improve(const Board& board, const Campaign& planned, Judgement judgement) {
    const Style& style = *planned.style;
    const auto plan_with = [&](const Plan& fixed) { return plan_around(*planned.board, planned.side, style, fixed); };
    Plan fixed = std::move(judgement.chosen);
    PlanSelector selector(board, planned.side, style, plan_with(fixed));
    // The more hangs on a choice, the further the network may be out.
    std::ranges::stable_sort(judgement.others, std::greater{},
                             [&](const Alternative& other) { return other.gain + style.optimism * other.stakes; });
    for (const Alternative& other : judgement.others) {
        if (!selector.has_time()) break;
        Plan trial = fixed;
        std::erase_if(trial, [&](const Launch& launch) { return launch.from == other.from; });
        if (other.launch) trial.push_back(*other.launch);
        if (selector.consider(plan_with(trial), other.gain)) fixed = trial;
    }
    return selector.best();
}

}  // namespace brawl::ai
