#include "shared/game/attention.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/game/concession.hpp"
#include "shared/game/frontier/development.hpp"
#include "shared/game/odds.hpp"
#include "shared/game/odyssey/beacons.hpp"
#include "shared/game/plans.hpp"

namespace brawl {
namespace {

using Reason = std::optional<std::string>;

/// The defence of the most weakly held star that the seat may attack and has no fleet bound for.
std::optional<Force> weakest_target(const View& view, const Orders& orders) {
    std::vector<bool> claimed(view.star_count);
    for (const Move& move : planned_moves(view, orders)) claimed[index(move.to)] = true;
    for (const FleetView& fleet : view.fleets) {
        if (fleet.owner == view.seat && fleet.target) claimed[index(*fleet.target)] = true;
    }
    std::optional<Force> weakest;
    for (const StarView& star : view.stars) {
        if (claimed[index(star.id)] || !is_hostile(view, star.owner) || !in_range(view, star.position)) continue;
        const Force defence = defence_of(view, star);
        if (!weakest || defence.ships.total() < weakest->ships.total()) weakest = defence;
    }
    return weakest;
}

/// How many of the largest idle stacks could each take some star in range.
int count_openings(const View& view, const Orders& orders, const WinChance& win_chance) {
    constexpr std::size_t stacks_to_try = 8;
    std::vector<IdleStack> stacks = idle_stacks(view, orders);
    const auto target = stacks.empty() ? std::nullopt : weakest_target(view, orders);
    if (!target) return 0;
    stacks.resize(std::min(stacks.size(), stacks_to_try));
    return static_cast<int>(std::ranges::count_if(stacks, [&](const IdleStack& stack) {
        return win_chance(force_of(view, *view.seat, stack.ships), *target) >= enough_chance;
    }));
}

Reason urgent_event(const View& view, const Event& event) {
    const bool mine = event.seat == view.seat;
    if (mine && event.kind == EventKind::standing_dropped) return "A launch was called off";
    if (mine && event.kind == EventKind::storm_suffered)
        return fmt::format("A storm struck {}", star_name(view, *event.star));
    if (event.kind == EventKind::beacons_held && !is_allied(view, event.seat) &&
        event.amount <= turns_of_alarm(view.rules->beacons))
        return "A rival holds the beacons";
    if (mine && event.kind == EventKind::sentry_lost) return "A sentry was lost";
    const bool party = mine || event.other == view.seat;
    const bool pact = event.kind == EventKind::pact_made || event.kind == EventKind::pact_notice ||
                      event.kind == EventKind::pact_ended;
    return party && pact ? Reason("A pact changed") : std::nullopt;
}

Reason urgent_news(const View& before, const View& now) {
    for (const FleetView& fleet : now.fleets) {
        const FleetView* was = find_fleet(before, fleet.id);
        if (is_threat(now, fleet) && (was == nullptr || !is_threat(before, *was))) {
            return fmt::format("{} is under attack", star_name(now, *fleet.target));
        }
    }
    for (const BattleReport& report : now.report.battles) {
        if (report.attacker == now.seat || report.defender == now.seat) {
            return fmt::format("A battle at {}", star_name(now, report.star));
        }
    }
    for (const Event& event : now.report.events) {
        if (auto reason = urgent_event(now, event)) return reason;
    }
    for (const Offer& offer : now.offers) {
        if (offer.to == now.seat && std::ranges::count(before.offers, offer) == 0) return "A pact is on offer";
    }
    for (const FleetView& fleet : before.fleets) {
        if (fleet.owner == now.seat && fleet.target && !fleet.rallying && fleet.arrival < now.turn) {
            return fmt::format("A fleet reached {}", star_name(now, *fleet.target));
        }
    }
    return std::nullopt;
}

Reason collapsed_attack(const View& before, const Orders& given, const View& now, const WinChance& win_chance) {
    for (const auto& [star, arrival] : attacks_in_flight(now)) {
        const StarView* earlier = before.stars.find(star);
        if (earlier == nullptr || !is_hostile(before, earlier->owner)) continue;
        const std::pair was{arriving_force(before, given, star, arrival), defence_of(before, *earlier)};
        const std::pair is{arriving_force(now, {}, star, arrival), defence_of(now, now.stars[star])};
        if (was != is && has_collapsed(win_chance(was.first, was.second), win_chance(is.first, is.second))) {
            return fmt::format("The attack on {} is in trouble", star_name(now, star));
        }
    }
    return std::nullopt;
}

}  // namespace

bool is_threat(const View& view, const FleetView& fleet) {
    return fleet.target && view.empire.holdings.contains(*fleet.target) && is_hostile(view, fleet.owner);
}

std::vector<IdleStack> idle_stacks(const View& view, const Orders& orders) {
    const Empire empire = empire_under(view, orders);
    const std::vector<Ships> free = free_ships_by_star(view, orders);
    std::vector<IdleStack> stacks;
    for (Holding holding : empire.holdings) {
        holding.remove(holding.ships() - free[index(holding.id)]);
        if (rally_target(empire, holding)) holding.remove(rallying_ships(roster_of(view, view.seat), holding));
        if (holding.ships().total() > holding.rally.keep) stacks.push_back({holding.id, holding.ships()});
    }
    std::ranges::stable_sort(stacks, std::greater{}, [](const IdleStack& stack) { return stack.ships.total(); });
    return stacks;
}

int research_to_choose(const View& view, const Orders& orders) {
    if (!view.seat) return 0;
    const SeatView& seat = view[*view.seat];
    return unspent_research(*view.rules, seat.level, seat.research) - static_cast<int>(orders.frontier.research.size());
}

std::optional<std::string> needs_player(const View& before, const Orders& given, const View& now,
                                        const WinChance& win_chance) {
    if (now.outcome) return "The game is over";
    if (!now.seat || now[*now.seat].out) return "You are out of the game";
    if (auto reason = urgent_news(before, now)) return reason;
    if (is_offered_victory(now) && !is_offered_victory(before)) return "All your rivals concede";
    if (research_to_choose(now, {}) > research_to_choose(before, given)) return "You have research to choose";
    if (!now.empire.odyssey.offer.empty()) return "You have a discovery to choose";
    const WinChance chance = win_chance ? win_chance : [&](const Force& attacker, const Force& defender) {
        return battle_odds(*now.rules, attacker, defender).win;
    };
    if (auto reason = collapsed_attack(before, given, now, chance)) return reason;
    const int openings = count_openings(now, {}, chance);
    if (openings > 0 && openings > count_openings(before, given, chance)) return "Idle ships could take a star";
    return std::nullopt;
}

}  // namespace brawl
