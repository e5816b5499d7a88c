#pragma once

#include <memory>
#include <span>
#include <vector>

#include "shared/game/view.hpp"

namespace brawl::ai {

class CourseMemo;

/// A known star's place in a chart and on its boards.
using Node = int;

struct Lane {
    Node to = 0;
    /// For range: a lane is in range if this is.
    Length length = 0;
    /// For flight, with nebulae as they slow the view's seat, and by way of the Veil where that is quicker.
    Length travel = 0;
    int shortest_flight = 1;

    int turns(Length speed) const { return flight_turns(travel, speed, shortest_flight); }
};

/// The known stars and the short flights between them. Planning follows lanes, so its work grows with the map's size
/// and not with its square.
class Chart {
public:
    explicit Chart(const View& view);

    int size() const { return static_cast<int>(stars_.size()); }
    const StarView& operator[](Node node) const { return *stars_[node]; }
    /// The star must be known.
    Node node_of(StarId star) const { return nodes_[index(star)]; }
    /// Shortest first.
    std::span<const Lane> lanes(Node node) const { return {lanes_[node].data(), lane_counts_[node]}; }
    Lane lane(Node from, Node to) const;
    /// For finding the nearest of some stars.
    std::int64_t remoteness(Node from, Node to) const;

    /// Joins two stars that are too far apart to have a lane, at the cost of their longest ones if need be.
    void link(Node a, Node b);

private:
    void add_lanes(Node a, Node b);
    void chart_the_veil();
    void add_lane(Node from, Lane lane, bool forced);

    static constexpr std::size_t max_lanes = 16;

    const View& view_;
    /// Null where every flight is a straight line.
    std::shared_ptr<CourseMemo> courses_;
    bool drifts_ = false;
    Length range_ = 0;
    std::vector<const StarView*> stars_;
    std::vector<Node> nodes_;
    std::vector<std::array<Lane, max_lanes>> lanes_;
    std::vector<std::size_t> lane_counts_;
};

}  // namespace brawl::ai
