#include "client/session/planning/attention.hpp"

#include <algorithm>

#include "client/session/planning/aim.hpp"
#include "client/session/planning/draft.hpp"
#include "client/session/planning/threats.hpp"
#include "client/session/words/wording.hpp"
#include "shared/game/frontier/development.hpp"
#include "shared/game/order_check.hpp"

namespace brawl::client {
namespace {

bool has_fleet(const View& view, FleetId id) {
    return std::ranges::find(view.fleets, id, &FleetView::id) != view.fleets.end();
}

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

std::optional<std::string> urgent_event(const View& view, const Event& event) {
    const bool mine = event.seat == view.seat;
    if (mine && event.kind == EventKind::standing_dropped) return "A launch was called off";
    if (mine && event.kind == EventKind::sentry_lost) return "A sentry was lost";
    const bool party = mine || event.other == view.seat;
    const bool pact = event.kind == EventKind::pact_made || event.kind == EventKind::pact_notice ||
                      event.kind == EventKind::pact_ended;
    return party && pact ? std::optional<std::string>("A pact changed") : std::nullopt;
}

}  // namespace

std::vector<IdleStack> idle_stacks(const View& view, const Orders& orders) {
    const Empire empire = empire_under(view, orders);
    std::vector<IdleStack> stacks;
    for (Holding holding : empire.holdings) {
        holding.remove(holding.ships() - free_ships(view, orders, holding.id));
        if (rally_target(empire, holding)) holding.remove(rallying_ships(*view.rules, holding));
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

bool wants_garrisons(const View& view, const Orders& orders) {
    return !view.empire.garrisons && !orders.buy_garrisons &&
           std::ranges::any_of(view.fleets, [&](const FleetView& fleet) { return is_threat(view, fleet); });
}

std::optional<int> count_openings(const View& view, const Orders& orders, OddsDesk& desk) {
    const auto target = weakest_target(view, orders);
    if (!target) return 0;
    constexpr std::size_t stacks_to_try = 8;
    std::vector<IdleStack> stacks = idle_stacks(view, orders);
    stacks.resize(std::min(stacks.size(), stacks_to_try));
    int openings = 0;
    for (const IdleStack& stack : stacks) {
        const auto odds = desk.ask(force_of(view, *view.seat, stack.ships), *target);
        if (!odds) return std::nullopt;
        if (odds->win >= enough_chance) ++openings;
    }
    return openings;
}

std::optional<std::string> needs_me(const View& before, const View& now) {
    if (now.outcome) return "The game is over";
    for (const FleetView& fleet : now.fleets) {
        if (is_threat(now, fleet) && !has_fleet(before, fleet.id)) {
            return star_name(now, *fleet.target) + " is under attack";
        }
    }
    for (const BattleReport& report : now.report.battles) {
        if (report.attacker == now.seat || report.defender == now.seat) {
            return "A battle at " + star_name(now, report.star);
        }
    }
    for (const Event& event : now.report.events) {
        if (auto reason = urgent_event(now, event)) return reason;
    }
    for (const Offer& offer : now.offers) {
        const bool fresh = std::ranges::find(before.offers, offer) == before.offers.end();
        if (fresh && offer.to == now.seat) return "A pact is on offer";
    }
    for (const FleetView& fleet : before.fleets) {
        if (fleet.owner == now.seat && fleet.target && !fleet.rallying && fleet.arrival < now.turn) {
            return "A fleet reached " + star_name(now, *fleet.target);
        }
    }
    return std::nullopt;
}

}  // namespace brawl::client
