#include "shared/ai/model/chart.hpp"

#include <algorithm>

#include "shared/ai/model/course_memo.hpp"

namespace brawl::ai {
namespace {

Length lane_limit(const View& view) {
    Length range = 0;
    for (std::size_t seat = 0; seat < view.seats.size(); ++seat) {
        range = std::max(range, abilities_of(view, static_cast<SeatId>(seat)).range);
    }
    return std::max(range, abilities_at(*view.rules, 0).range / 2 * 3);
}

}  // namespace

Chart::Chart(const View& view)
    : view_(view),
      drifts_(view.seat && abilities_of(view, *view.seat).drifts),
      range_(abilities_at(*view.rules, 0).range),
      nodes_(view.star_count),
      lanes_(view.stars.size()),
      lane_counts_(view.stars.size()) {
    if (!view.space.gates.empty() || !view.space.nebulae.empty()) courses_ = CourseMemo::of(*view.rules, view.space);
    std::vector<std::pair<Length, Node>> west_to_east;
    stars_.reserve(view.stars.size());
    west_to_east.reserve(view.stars.size());
    for (const StarView& star : view.stars) {
        nodes_[index(star.id)] = size();
        if (star.body.job != Job::well) west_to_east.emplace_back(star.position.x, size());
        stars_.push_back(&star);
    }
    std::ranges::sort(west_to_east);
    const Length limit = lane_limit(view);
    for (auto west = west_to_east.begin(); west != west_to_east.end(); ++west) {
        for (auto east = west + 1; east != west_to_east.end() && east->first - west->first <= limit; ++east) {
            if (within(stars_[west->second]->position, stars_[east->second]->position, limit))
                add_lanes(west->second, east->second);
        }
    }
    if (!view.space.gates.empty()) chart_the_veil();
}

void Chart::chart_the_veil() {
    std::vector<Node> in_veil;
    for (Node node = 0; node < size(); ++node) {
        const bool is_well = stars_[node]->body.job == Job::well;
        if (!is_well && stars_[node]->body.landmark != Landmark::gate) continue;
        for (const Node other : in_veil) {
            if (is_well || stars_[other]->body.job == Job::well) add_lanes(other, node);
        }
        in_veil.push_back(node);
    }
}

Lane Chart::lane(Node from, Node to) const {
    const Point start = stars_[from]->position;
    const Point end = stars_[to]->position;
    const Space& space = view_.space;
    if (!courses_) {
        const Length length = distance(start, end);
        return {to, length, length, 1};
    }
    const CourseMemo::Way& way = courses_->way(*view_.rules, *stars_[from], *stars_[to]);
    const Length travel = drifts_ ? way.drifting : way.slowed;
    Length length = way.straight;
    if (stars_[from]->body.job == Job::well || stars_[to]->body.job == Job::well) {
        constexpr Length out_of_any_range = 200 * one_square;
        length = reaches(space, start, end, 0) ? std::min(travel, range_) : out_of_any_range + travel;
    }
    return {to, length, travel, shortest_flight(*view_.rules)};
}

std::int64_t Chart::remoteness(Node from, Node to) const {
    return brawl::remoteness(*view_.rules, view_.space, stars_[from]->position, stars_[to]->position);
}

void Chart::add_lanes(Node a, Node b) {
    Lane both_ways = lane(a, b);
    add_lane(a, both_ways, false);
    both_ways.to = a;
    add_lane(b, both_ways, false);
}

void Chart::link(Node a, Node b) {
    for (const auto& [from, to] : {std::pair{a, b}, std::pair{b, a}}) {
        if (std::ranges::count(lanes(from), to, &Lane::to) == 0) add_lane(from, lane(from, to), true);
    }
}

void Chart::add_lane(Node from, Lane lane, bool forced) {
    auto& list = lanes_[from];
    std::size_t& count = lane_counts_[from];
    if (count == max_lanes) {
        if (!forced && lane.length >= list.back().length) return;
        --count;
    }
    std::size_t place = count++;
    for (; place > 0 && list[place - 1].length > lane.length; --place) list[place] = list[place - 1];
    list[place] = lane;
}

}  // namespace brawl::ai
