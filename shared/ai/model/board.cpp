#include "shared/ai/model/board.hpp"

#include <algorithm>
#include <numeric>

#include "shared/game/production.hpp"

namespace brawl::ai {

Setting::Setting(const View& view)
    : rules(*view.rules),
      chart(view),
      catalogue(Roster(rules)),
      estimator(rules),
      seats(static_cast<int>(view.seats.size())),
      star_count(view.star_count),
      prize(chart.size()) {
    output.reserve(chart.size());
    ore.reserve(chart.size());
    for (const StarView& star : view.stars) {
        output.push_back(static_cast<float>(output_of(rules, star.body, 0)) / one_point);
        ore.push_back(static_cast<float>(ore_of(rules, star.body, 0)) / one_ton);
        const Point middle{view.outline.size.x / 2, view.outline.size.y / 2};
        const auto depth =
            static_cast<float>(distance(star.position, middle)) / static_cast<float>(distance({}, middle) + 1);
        exposure.push_back(std::max(0.0F, 1 - depth));
    }
}

void Board::index_flights() {
    // A star's owner lands before any battle there.
    const auto rank = [&](const Flight& flight) {
        const std::int64_t precedence = flight.owner == posts[flight.target].owner ? 0 : 1 + flight.owner;
        return std::int64_t{flight.target} << 40 | std::int64_t{flight.eta} << 8 | precedence;
    };
    std::ranges::sort(flights, {}, rank);
    first_flight.assign(posts.size() + 1, 0);
    std::size_t kept = 0;
    for (const Flight& flight : flights) {
        if (kept > 0 && rank(flights[kept - 1]) == rank(flight)) {
            flights[kept - 1].ships += flight.ships;
        } else {
            ++first_flight[flight.target + 1];
            flights[kept++] = flight;
        }
    }
    flights.resize(kept);
    std::partial_sum(first_flight.begin(), first_flight.end(), first_flight.begin());
}

bool Board::is_attacked(Node node, Side side) const {
    return std::ranges::any_of(flights_to(node), [&](const Flight& flight) { return hostile(side, flight.owner); });
}

void Board::keep_a_guard(Node node, int ships) {
    Post& post = posts[node];
    if (is_attacked(node, post.owner)) return;
    post.ships -= catalogue(post.owner).detachment(post.ships, std::min(ships, post.ships.total()));
}

Flight Board::flight_of(const Launch& launch) const {
    const Side owner = posts[launch.from].owner;
    const Lane lane = setting->chart.lane(launch.from, launch.to);
    return {launch.to, flight_time(lane, speed(owner, launch.ships), posts[launch.to].owner == owner), owner,
            launch.ships};
}

float Board::building_rate(Node node) const {
    const Side owner = posts[node].owner;
    if (owner == neutral) return 0;
    if (!is_shipyard(node))
        return powers[owner].debt > 0 ? 0 : setting->output[node] * growth(owner) * powers[owner].mine_ships;
    const int kept_percent = powers[owner].debt > 0 ? 100 - setting->rules.levy_percent : 100;
    return setting->output[node] * growth(owner) * static_cast<float>(kept_percent) / 100;
}

void Board::extend_reach(Node node) {
    const Power& power = powers[posts[node].owner];
    posts[node].reached_by |= power.allies;
    for (const Lane& lane : setting->chart.lanes(node)) {
        if (lane.length > power.range) break;
        posts[lane.to].reached_by |= power.allies;
    }
}

}  // namespace brawl::ai
