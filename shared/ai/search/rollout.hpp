#pragma once

#include "shared/ai/planner/planner.hpp"

namespace brawl::ai {

/// Scores a plan by playing it forward on an imagined world, with a captain in every seat.
///
/// This is a rollout as in Monte Carlo search, but with no tree and no dice. A turn has far too many possible orders
/// for a tree, and random play says nothing in a game of massed fleets, so after the first turn the captain's planner
/// chooses every move. Each battle goes its likelier way, and what the other way would have cost is counted by its
/// chance, so one run of a plan is enough. The score is the side's standing less its rivals', in production points,
/// averaged over the turns played.
///
/// The rules are the engine's in rough, for speed. Production, debt, garrisons and levels are followed, and so are
/// gold, defences and retreat (`frontier/in_rollouts.hpp`). One stock serves both classes of ship, terraforming is only
/// a debt, and no one trades, casts or makes pacts. `rollout_test.cpp` holds it to the engine. Fog is met by playing a
/// few worlds that guess differently.
class Rollout {
public:
    static constexpr int world_count = 5;

    /// Each `world` is another guess at what the view does not show.
    Rollout(Board board, Side side, const Style& style, int world);

    /// How well the side stands over the turns that follow these launches.
    float score(std::span<const Launch> launches);
    /// Where the last `score` ended.
    const Board& last_board() const { return board_; }
    /// A measure of the planning done so far, which depends on no clock.
    int work() const { return work_; }

private:
    void plan_for(Side side);
    void take_off(Side side, std::span<const Launch> launches);
    void fly();
    void resolve();
    void produce();
    void arrive(const Flight& flight);
    void change_hands(Node node, Side loser);
    float star_worth(Node node) const;
    float standing() const;

    Side side_;
    const Style& style_;
    Style rival_style_;
    /// With the other seats' first launches, which cannot depend on the side's.
    Board start_;
    std::vector<Launch> first_moves_;
    std::vector<ShipClass> first_classes_;
    std::vector<ShipClass> classes_;
    Board board_;
    Campaign campaign_;
    std::vector<Launch> launched_;
    /// Fleets beaten off in the turn that is being resolved.
    std::vector<Flight> retreats_;
    /// By side: the share of its output that becomes gold.
    std::array<float, neutral + 1> minting_{};
    /// The seats with a star on the chart.
    std::vector<Side> players_;
    /// By side: how much its good fortune counts for the side that is thinking.
    std::array<float, neutral + 1> sympathy_{};
    /// Battles go the likelier way, so this holds what the other way would have been worth, times its chance.
    float luck_ = 0;
    /// By node: the points a turn that come to it from stars off the chart.
    std::vector<float> inflow_;
    int work_ = 0;
};

}  // namespace brawl::ai
