#include <algorithm>

#include "shared/ai/planner/planner.hpp"

namespace brawl::ai {
namespace {

/// The turns after a conquest within which a rival's ships count as able to take it back.
constexpr int counter_turns = 3;
constexpr int max_trials = 4;
constexpr float near_certain = 0.95F;

/// What an attack that arrives in a given turn would meet.
struct Opposition {
    Hold hold;
    Force defence;
    /// The side's own fleets that arrive in that turn anyway.
    Ships joining;
    /// The worth of the rivals' ships that could strike back.
    float counter = 0;
};

struct Strike {
    Node target = 0;
    float score = 0;
    int eta = 0;
    /// How many of the target's routes it draws on, and their ships.
    std::size_t routes = 0;
    Ships pool;
    Opposition opposition;
};

/// The rivals' ships around a star: those that could join its defence, and the rest.
void add_neighbours(const Campaign& campaign, Node target, int eta, int warning, Opposition& opposition) {
    const Board& board = *campaign.board;
    const Side holder = opposition.hold.owner;
    Ships helpers;
    double avengers = 0;

    for (const Lane& lane : board.setting->chart.lanes(target)) {
        const Post& post = board.posts[lane.to];
        if (!board.is_rival(campaign.side, post.owner)) continue;
        const int flight =
            board.flight_time(lane, board.powers[post.owner].speed, post.owner == board.posts[target].owner);
        const auto count = [&](int ready, const Ships& ships) {
            if (post.owner == holder && flight <= warning && ready + flight <= eta) {
                helpers += ships;
            } else if (ready + flight <= eta + counter_turns) {
                avengers += board.worth(post.owner, ships);
            }
        };
        count(0, post.ships);
        for (const Flight& landing : board.flights_to(lane.to)) {
            if (landing.owner == post.owner) count(landing.eta, landing.ships);
        }
    }
    if (helpers.total() > 0) opposition.hold.ships += scaled(helpers, campaign.style->caution);
    opposition.counter += static_cast<float>(avengers);
}

Opposition opposition_at(const Campaign& campaign, Node target, int eta, int flight_time) {
    const Board& board = *campaign.board;
    const Post& post = board.posts[target];
    Opposition opposition{
        project(board, target, post.owner == campaign.side ? Ships{} : post.ships, eta, campaign.side).hold};
    int warning = flight_time - 1;
    for (const Flight& flight : board.flights_to(target)) {
        if (flight.owner == campaign.side && flight.eta == eta) {
            opposition.joining += flight.ships;
            warning = eta;
        }
        if (flight.eta > eta && board.hostile(campaign.side, flight.owner)) {
            opposition.counter += board.worth(flight.owner, flight.ships);
        }
    }
    add_neighbours(campaign, target, eta, warning, opposition);
    opposition.defence = defence_of(board, opposition.hold);
    return opposition;
}

BattleEstimate estimate_strike(const Campaign& campaign, const Opposition& opposition, const Ships& ships) {
    const Board& board = *campaign.board;
    return board.setting->estimator.estimate(board.force(campaign.side, ships + opposition.joining),
                                             opposition.defence);
}

bool can_hold(const Campaign& campaign, const Opposition& opposition, const Ships& survivors) {
    return opposition.counter == 0 ||
           campaign.worth(survivors + campaign.board->garrison(opposition.hold.node, campaign.side)) >=
               opposition.counter;
}

bool is_ample(const Campaign& campaign, const Opposition& opposition, const BattleEstimate& battle) {
    if (opposition.hold.owner == neutral) {
        return battle.win >= campaign.style->neutral_odds && battle.edge >= campaign.style->neutral_overkill;
    }
    return battle.win >= near_certain && battle.edge >= campaign.style->overkill;
}

/// Its expected profit in points; nothing if the risk is too great.
float gain_of(const Campaign& campaign, const Strike& strike, const BattleEstimate& battle) {
    const Style& style = *campaign.style;
    const Opposition& opposition = strike.opposition;
    const bool rescue = opposition.joining.total() > 0;
    const float least_odds = opposition.hold.owner == neutral ? style.neutral_odds : style.odds;
    if (battle.win < (rescue ? std::min(least_odds, 0.55F) : least_odds)) return 0;
    const Ships fleet = strike.pool + opposition.joining;
    const Ships survivors = campaign.catalogue().survivors(fleet, battle.attacker_losses);
    const float prize = campaign.value_of(strike.target, opposition.hold.owner) *
                        (can_hold(campaign, opposition, survivors) ? 1 : style.raid);
    const float kills = style.bloodlust * campaign.board->worth(opposition.hold.owner, opposition.hold.ships);
    if (opposition.hold.owner == neutral) return prize - style.guard_losses * campaign.worth(fleet - survivors);
    return battle.win * (prize + kills + campaign.worth(survivors)) + (1 - battle.win) * kills / 2 -
           campaign.worth(strike.pool) - (rescue ? 0 : campaign.worth(opposition.joining));
}

/// When a star out of range comes into it, through a conquest now under way.
int range_opens(const Campaign& campaign, Node target) {
    const Board& board = *campaign.board;
    if ((board.posts[target].reached_by & bit(campaign.side)) != 0) return 0;
    int opens = end_of_time;
    for (const Lane& lane : board.setting->chart.lanes(target)) {
        if (lane.length > campaign.power().range) break;
        opens = std::min(opens, campaign.outlooks[lane.to].mine_from);
    }
    return std::max(1, opens);
}

/// An attack should join the side's own fleets on the way, and retake a star only once it has fallen.
int earliest_useful(const Campaign& campaign, Node target) {
    int earliest = campaign.outlooks[target].falls + 1;
    for (const Flight& flight : campaign.board->flights_to(target)) {
        if (flight.owner == campaign.side && flight.eta >= earliest) return flight.eta;
    }
    return earliest;
}

/// What a reserve leaves unguarded by going.
float exposure(const Campaign& campaign, const Reserve& reserve, Node target) {
    const Outlook& outlook = campaign.outlooks[reserve.node];
    if (outlook.menace == 0 || outlook.falls != 0) return 0;
    const float others = outlook.menace - campaign.board->worth(campaign.board->posts[target].owner,
                                                                campaign.board->posts[target].ships);
    return campaign.style->guard * std::clamp(others, 0.0F, campaign.worth(reserve.ships));
}

/// Ships that leave before the rest are lost if the rest are called away or never come.
float reliability(const Campaign& campaign, const Strike& strike) {
    bool some_leave = false;
    float share = 1;
    for (const Route& route : std::span(campaign.routes).first(strike.routes)) {
        if (route.flight == strike.eta) {
            some_leave = true;
        } else {
            share = std::min(
                share, campaign.reserves[route.reserve].ready > 0 ? campaign.style->trust : campaign.style->stagger);
        }
    }
    return some_leave ? share : 1;
}

/// Tries ever later arrivals, which ever more ships can make.
std::optional<Strike> best_strike(Campaign& campaign, Node target) {
    const int opens = range_opens(campaign, target);
    if (opens == end_of_time) return std::nullopt;
    campaign.find_routes(target, opens);
    const Board& board = *campaign.board;
    const Style& style = *campaign.style;
    const Post& post = board.posts[target];
    const int earliest = earliest_useful(campaign, target);
    const float hopeless = board.flights_to(target).empty()
                               ? board.worth(post.owner, post.ships + board.garrison(target, post.owner)) / 2
                               : 0;
    const std::vector<Route>& routes = campaign.routes;

    std::optional<Strike> best;
    std::size_t used = 0;
    Ships pool;
    int longest_flight = 0;
    float exposed = 0;
    for (int trials = 0; used < routes.size() && trials < max_trials;) {
        const Route& route = routes[used++];
        if (static_cast<float>(route.flight) > style.longest_strike && post.owner != neutral && used > 1) break;
        pool += campaign.reserves[route.reserve].ships;
        exposed += exposure(campaign, campaign.reserves[route.reserve], target);
        longest_flight = std::max(longest_flight, route.flight);
        const int eta = std::max(route.eta, earliest);
        if ((used < routes.size() && routes[used].eta <= eta) || campaign.worth(pool) < hopeless) continue;

        ++trials;
        Strike strike{target, 0, eta, used, pool, opposition_at(campaign, target, eta, longest_flight)};
        const Opposition& opposition = strike.opposition;
        if (!board.hostile(campaign.side, opposition.hold.owner)) continue;
        const BattleEstimate battle = estimate_strike(campaign, opposition, pool);
        if (const float gain = gain_of(campaign, strike, battle) - exposed; gain > 0) {
            strike.score = gain * reliability(campaign, strike) / (static_cast<float>(eta) + style.patience) /
                           (board.worth(opposition.hold.owner, opposition.defence.ships) + style.thrift + 1);
            if (strike.score > (best ? best->score : 0)) best = strike;
        }
        if (is_ample(campaign, opposition, battle) && opposition.counter == 0) break;
    }
    return best;
}

/// `campaign.routes` must still be the strike's.
void commit(Campaign& campaign, const Strike& strike) {
    const Opposition& opposition = strike.opposition;
    const auto survivors = [&](const Ships& ships, const BattleEstimate& battle) {
        return campaign.catalogue().survivors(ships + opposition.joining, battle.attacker_losses);
    };
    const int count = fewest(strike.pool.total(), [&](int trial) {
        const Ships ships = campaign.catalogue().detachment(strike.pool, trial);
        const BattleEstimate battle = estimate_strike(campaign, opposition, ships);
        return is_ample(campaign, opposition, battle) && can_hold(campaign, opposition, survivors(ships, battle));
    });
    const Ships ships = campaign.catalogue().detachment(strike.pool, count);
    campaign.dispatch(strike.target, strike.eta, ships, strike.routes);
    campaign.add_reserve(strike.target, strike.eta, survivors(ships, estimate_strike(campaign, opposition, ships)));
    Outlook& outlook = campaign.outlooks[strike.target];
    outlook.is_target = false;
    outlook.mine_from = strike.eta;
    if (outlook.falls == 0) campaign.bases.push_back(strike.target);
}

}  // namespace

void attack(Campaign& campaign) {
    std::vector<std::pair<float, Node>> queue;
    queue.reserve(campaign.targets.size());
    for (const Node target : campaign.targets) {
        if (const auto strike = best_strike(campaign, target)) queue.emplace_back(strike->score, target);
    }
    std::ranges::make_heap(queue);
    while (!queue.empty()) {
        std::ranges::pop_heap(queue);
        const auto [score, target] = queue.back();
        queue.pop_back();
        // The strikes since it was scored may have taken its ships.
        const auto strike = best_strike(campaign, target);
        if (!strike) continue;
        if (queue.empty() || strike->score >= std::min(score, queue.front().first)) {
            commit(campaign, *strike);
        } else {
            queue.emplace_back(strike->score, target);
            std::ranges::push_heap(queue);
        }
    }
}

}  // namespace brawl::ai
