#pragma once

#include <optional>
#include <vector>

#include "shared/ai/model/timeline.hpp"
#include "shared/ai/style.hpp"

namespace brawl::ai {

inline constexpr int nowhere = -1;

/// Ships that no task has claimed, at one star from some turn on.
struct Reserve {
    Node node = 0;
    /// The turns until they can leave.
    int ready = 0;
    Ships ships;
    /// The next reserve at the same star.
    int next = nowhere;
};

/// A reserve that could fly to a given star.
struct Route {
    int reserve = 0;
    int flight = 0;
    /// The soonest that it could arrive.
    int eta = 0;
};

/// Ships that a task has taken, to arrive in so many turns.
struct Claim {
    Launch launch;
    int eta = 0;
};

/// What one seat makes of a star.
struct Outlook {
    int first_reserve = nowhere;
    /// The turn from which it is the seat's for good: 0 if it is already.
    int mine_from = end_of_time;
    /// When the seat loses it; 0 if it does not.
    int falls = 0;
    /// Whether the seat may yet want to attack it.
    bool is_target = false;
    bool left_to_ally = false;
    /// The worth of the rivals' ships that face it.
    float menace = 0;
    /// Where this turn's attack from here goes.
    Node striking = nowhere;
    /// The post at which the ships built here will gather.
    Node post = nowhere;
};

/// One seat's plan for one turn, as it takes shape. It can be used again, which saves allocation.
struct Campaign {
    const Board* board = nullptr;
    const Style* style = nullptr;
    Side side = 0;

    /// By node.
    std::vector<Outlook> outlooks;
    /// The stars that it has or is about to take, and those that it could attack.
    std::vector<Node> bases;
    std::vector<Node> targets;
    std::vector<Reserve> reserves;
    std::vector<Launch> launches;
    /// The result of `find_routes`.
    std::vector<Route> routes;
    /// Set by an officer, who will not plan again next turn: only ships at hand are reserves, and each claim is noted.
    std::optional<std::vector<Claim>> claims;

    /// The worth of all its ships.
    float might = 0;
    /// What a further star adds to the others' output, and what a ton of ore is worth to it.
    float growth_income = 0;
    float ton_worth = 0;
    /// By side: how much more a star is worth for being taken from it.
    std::array<float, neutral + 1> grudge{};

    const Power& power() const { return board->powers[side]; }
    float worth(const Ships& ships) const { return board->worth(side, ships); }
    const Catalogue& catalogue() const { return board->catalogue(side); }
    float value_of(Node node, Side holder) const;

    void add_reserve(Node node, int ready, const Ships& ships);
    /// Lists the reserves around a star, soonest first. None leaves before `opens`.
    void find_routes(Node target, int opens = 0);
    /// Claims these ships along the first `count` routes, and launches those that must leave now to arrive at `eta`.
    void dispatch(Node target, int eta, Ships ships, std::size_t count);
    void launch(Node from, Node to, const Ships& ships);
};

/// The fewest ships, from 0 to `most`, for which `enough` holds; `most` if it never does.
template <class Predicate>
int fewest(int most, Predicate enough) {
    int low = 0;
    // Large fleets need not be sized to the last ship.
    while (most - low > most / 16) {
        const int middle = (low + most) / 2;
        if (enough(middle)) {
            most = middle;
        } else {
            low = middle + 1;
        }
    }
    return most;
}

}  // namespace brawl::ai
