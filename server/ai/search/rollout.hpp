#pragma once

#include "server/ai/planner/planner.hpp"

namespace brawl::ai {

/// Plays plans forward on an imagined world, with a captain in every seat.
class Rollout {
public:
    static constexpr int world_count = 5;

    /// Each `world` is another guess at what the view does not show.
    Rollout(Board board, Side side, const Style& style, int world);

    /// How well the side stands over the turns that follow these launches.
    float score(std::span<const Launch> launches);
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
