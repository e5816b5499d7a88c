#include "shared/ai/search/search.hpp"

#include <algorithm>

#include "shared/ai/search/plan_selector.hpp"

namespace brawl::ai {
namespace {

/// Beside 1 for an attack with a star's whole stack.
constexpr float promise_of_staying = 0.8F;
constexpr float promise_of_shifting = 0.8F;
constexpr float promise_of_splitting = 0.7F;

/// The same for an attack that would probably fail: at a neutral star, whose guard no one reinforces, and at a rival's.
constexpr float promise_of_neutral_gamble = 0.3F;
constexpr float promise_of_gamble = 0.05F;
/// The chance of winning under which an attack is such a gamble, and the one that a detachment is sized for.
constexpr float fair_odds = 0.4F;
constexpr float detachment_odds = 0.6F;

/// A decision taken out of the captain's hands: these ships fly there, or stay if both stars are the same.
struct Idea {
    Launch launch;
    float promise = 0;
};

/// The captain's plan around some fixed launches.
Plan plan_around(Campaign& campaign, Board board, Side side, const Style& style, const Plan& fixed) {
    Plan whole;
    for (const Launch& launch : fixed) {
        board.posts[launch.from].ships -= launch.ships;
        // Ships that stay still guard their star.
        board.flights.push_back(board.flight_of(launch));
        if (launch.from != launch.to) whole.push_back(launch);
    }
    board.index_flights();
    plan(campaign, board, side, style);
    for (const Launch& launch : whole) campaign.launch(launch.from, launch.to, launch.ships);
    return campaign.launches;
}

void add_ideas(const Board& board, Node node, std::vector<Idea>& ideas) {
    const Setting& setting = *board.setting;
    const Side side = board.posts[node].owner;
    const Ships& all = board.posts[node].ships;
    const float weight = board.catalogue(side).worth(all);
    ideas.push_back({{node, node, all}, weight * promise_of_staying});
    const auto lanes = setting.chart.lanes(node);
    for (const Lane& lane : lanes) {
        const Post& there = board.posts[lane.to];
        if ((there.reached_by & bit(side)) == 0) continue;
        const float nearness = static_cast<float>(lanes.front().length) / static_cast<float>(lane.length + 1);
        if (there.owner == side) {
            ideas.push_back({{node, lane.to, all}, weight * nearness * nearness * promise_of_shifting});
        }
        if (!board.hostile(side, there.owner)) continue;

        const Force defence = defence_of(board, hold_of(board, lane.to));
        const auto wins = [&](const Ships& ships) {
            return setting.estimator.estimate(board.force(side, ships), defence).win;
        };
        const float gamble = there.owner == neutral ? promise_of_neutral_gamble : promise_of_gamble;
        ideas.push_back({{node, lane.to, all}, weight * nearness * (wins(all) > fair_odds ? 1 : gamble)});
        const int few = fewest(all.total(), [&](int count) {
            return wins(board.catalogue(side).detachment(all, count)) > detachment_odds;
        });
        for (const int count : {few, few + 1 + few / 3}) {
            if (count < all.total()) {
                ideas.push_back({{node, lane.to, board.catalogue(side).detachment(all, count)},
                                 weight * nearness * promise_of_splitting});
            }
        }
    }
}

/// The most promising first. Chance has a say, so that over some turns every idea gets a hearing.
std::vector<Idea> ideas_for(const Board& board, Side side, Dice& dice) {
    std::vector<Idea> ideas;
    for (Node node = 0; node < std::ssize(board.posts); ++node) {
        if (board.posts[node].owner == side && !board.posts[node].ships.empty()) add_ideas(board, node, ideas);
    }
    for (Idea& idea : ideas) idea.promise *= static_cast<float>(dice.between(50, 100));
    std::ranges::stable_sort(ideas, std::greater{}, &Idea::promise);
    return ideas;
}

/// A bolder style and a more careful one.
std::array<Style, 2> moods(const Style& style) {
    std::array moods{style, style};
    auto& [bold, careful] = moods;
    bold.caution = 0.3F;
    bold.odds = bold.neutral_odds = 0.65F;
    bold.overkill = 1.5F;
    careful.odds = 2;
    careful.neutral_odds = 0.97F;
    return moods;
}

}  // namespace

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

std::vector<Launch> improve(const Board& board, const Board& expected, Side side, const Style& style,
                            std::vector<Launch> launches, Dice& dice) {
    PlanSelector selector(board, side, style, std::move(launches));
    Campaign campaign;
    Style mood = style;
    for (const Style& other : moods(style)) {
        if (selector.consider(plan_around(campaign, expected, side, other, {}))) mood = other;
    }
    Plan fixed;
    for (const Idea& idea : ideas_for(board, side, dice)) {
        if (!selector.has_time()) break;
        Plan trial = fixed;
        std::erase_if(trial, [&](const Launch& launch) { return launch.from == idea.launch.from; });
        trial.push_back(idea.launch);
        if (selector.consider(plan_around(campaign, expected, side, mood, trial))) fixed = trial;
    }
    return selector.best();
}

}  // namespace brawl::ai
