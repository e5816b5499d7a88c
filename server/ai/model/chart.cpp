#include "server/ai/model/chart.hpp"

#include <algorithm>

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

Chart::Chart(const View& view) : nodes_(view.star_count), lanes_(view.stars.size()), lane_counts_(view.stars.size()) {
    std::vector<std::pair<Length, Node>> west_to_east;
    stars_.reserve(view.stars.size());
    west_to_east.reserve(view.stars.size());
    for (const StarView& star : view.stars) {
        nodes_[index(star.id)] = size();
        west_to_east.emplace_back(star.position.x, size());
        stars_.push_back(&star);
    }
    std::ranges::sort(west_to_east);
    const Length limit = lane_limit(view);
    for (auto west = west_to_east.begin(); west != west_to_east.end(); ++west) {
        for (auto east = west + 1; east != west_to_east.end() && east->first - west->first <= limit; ++east) {
            if (!within(stars_[west->second]->position, stars_[east->second]->position, limit)) continue;
            const Lane eastward = lane(west->second, east->second);
            add_lane(west->second, eastward, false);
            add_lane(east->second, {west->second, eastward.length}, false);
        }
    }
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
