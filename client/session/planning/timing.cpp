#include "client/session/planning/timing.hpp"

#include <algorithm>

#include "shared/game/order_check.hpp"
#include "shared/game/plans.hpp"

namespace brawl::client {
namespace {

struct WaitingLaunch {
    StandingId id{};
    Move move;
    /// Its turn of arrival, as it was when ordered and as it is now.
    Turn meant = 0;
    Turn due = 0;
};

Move seen_from(const View& view, const StandingOrder& standing) {
    Move move = standing.move;
    move.delay = standing.launch - view.turn;
    return move;
}

std::vector<WaitingLaunch> waiting_attacks(const View& view, const Orders& orders, const RecentTurns& recent) {
    std::vector<WaitingLaunch> launches;
    for (const StandingOrder& standing : view.empire.standing) {
        const Move move = seen_from(view, standing);
        if (is_cancelled(orders, standing.id) || !check_route(view, move.from, move.to)) continue;
        const View* then = recent.when_ordered(standing.id);
        if (then == nullptr || !check_route(*then, move.from, move.to)) continue;
        if (!is_hostile(view, view.stars[move.to].owner)) continue;
        launches.push_back(
            {standing.id, move, arrival_turn(*then, {}, seen_from(*then, standing)), arrival_turn(view, orders, move)});
    }
    return launches;
}

}  // namespace

std::vector<Retiming> retimings(const View& view, const Orders& orders, const RecentTurns& recent) {
    const std::vector<WaitingLaunch> launches = waiting_attacks(view, orders, recent);
    std::vector<Retiming> found;
    for (const WaitingLaunch& launch : launches) {
        if (launch.due == launch.meant) continue;
        const auto has_parted = [&](const WaitingLaunch& other) {
            return other.move.to == launch.move.to && other.meant == launch.meant && other.due != launch.due;
        };
        const bool partnered = !arriving_force(view, orders, launch.move.to, launch.meant).ships.empty();
        if (!partnered && std::ranges::none_of(launches, has_parted)) continue;
        Move move = launch.move;
        move.delay += launch.meant - launch.due;
        if (move.delay < 0 || move.delay > max_delay || arrival_turn(view, orders, move) != launch.meant) continue;
        found.push_back({launch.id, move});
    }
    return found;
}

}  // namespace brawl::client
