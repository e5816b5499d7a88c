#pragma once

#include <span>
#include <vector>

#include "shared/game/view.hpp"

namespace brawl::ai {

/// A known star's place in a chart and on its boards.
using Node = int;

struct Lane {
    Node to = 0;
    Length length = 0;

    int turns(Length speed) const { return std::max(1, (length + speed / 2) / speed); }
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
    Lane lane(Node from, Node to) const { return {to, distance(stars_[from]->position, stars_[to]->position)}; }

    /// Joins two stars that are too far apart to have a lane, at the cost of their longest ones if need be.
    void link(Node a, Node b);

private:
    void add_lane(Node from, Lane lane, bool forced);

    static constexpr std::size_t max_lanes = 16;

    std::vector<const StarView*> stars_;
    std::vector<Node> nodes_;
    std::vector<std::array<Lane, max_lanes>> lanes_;
    std::vector<std::size_t> lane_counts_;
};

}  // namespace brawl::ai
