#include "client/session/planning/aim.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/session/planning/draft.hpp"
#include "client/session/planning/reinforcements.hpp"
#include "client/session/planning/threats.hpp"
#include "client/session/words/wording.hpp"
#include "shared/game/odyssey/spells.hpp"
#include "shared/game/order_check.hpp"

namespace brawl::client {
namespace {

/// A star that has ships to send.
struct Source {
    StarId star{};
    Ships free;
    /// If they leave at once.
    Turn arrival = 0;
};

/// Which odds to ask for. A search wants as few as will do.
enum class Asking : std::uint8_t { nothing, safe_chance, all };

/// One aim, to be tried with different numbers of ships. `sources` is nearest first.
struct AimTrial {
    const View& view;
    const Orders& orders;
    OddsCache& odds_cache;
    const std::vector<Source>& sources;
    StarId target;
    const Sending& sending;

    bool attacks() const { return is_hostile(view, view.stars[target].owner); }

    /// With the ships of an earlier order that it would join, since a fleet flies at the pace of its slowest.
    Turn arrival_of(Move move, const Source& source) const {
        // Without designs and spells all of a star's fleets fly alike, and a large empire is spared the sums.
        if (!view.rules->discoveries.enabled) return source.arrival + move.delay;
        const auto joined = std::ranges::find_if(orders.moves, [&](const Move& other) { return joins(move, other); });
        if (joined != orders.moves.end()) move.ships += joined->ships;
        return arrival_turn(view, orders, move);
    }

    /// Says whether a wait makes the move arrive in that turn. One that waits loses this turn's spells.
    bool wait_for(Move& move, const Source& source, Turn arrival) const {
        move.delay = sending.delay;
        if (arrival_of(move, source) == arrival) return true;
        ++move.delay;
        move.delay += std::max(0, arrival - arrival_turn(view, orders, move));
        return arrival_of(move, source) == arrival;
    }

    /// Halves come from every star alike; other amounts from the nearest stars first.
    Prospect moves_for(Ships wanted) const {
        Prospect prospect{.target = target};
        const bool half = sending.amount.mode == Amount::Mode::half;
        const int retreat = attacks() ? sending.retreat_percent : 0;
        std::vector<const Source*> senders;
        std::vector<Turn> arrivals;
        for (const Source& source : sources) {
            const Ships ships = half ? ships_meant(sending.amount, source.free) : wanted.capped(source.free);
            if (ships.empty()) continue;
            wanted -= ships;
            prospect.ships += ships;
            prospect.moves.push_back({source.star, target, ships, sending.delay, retreat});
            senders.push_back(&source);
            arrivals.push_back(arrival_of(prospect.moves.back(), source));
        }
        if (arrivals.empty()) return prospect;
        prospect.arrival = std::ranges::min(arrivals);
        prospect.last_arrival = std::ranges::max(arrivals);
        if (!sending.together || !attacks()) return prospect;
        const auto all_wait_for = [&](Turn arrival) {
            for (std::size_t move = 0; move < senders.size(); ++move) {
                if (!wait_for(prospect.moves[move], *senders[move], arrival)) return false;
            }
            return true;
        };
        // It ends at the latest when every wait is longer than that of any earlier order.
        while (!all_wait_for(prospect.last_arrival)) ++prospect.last_arrival;
        prospect.arrival = prospect.last_arrival;
        return prospect;
    }

    void judge_attack(Prospect& prospect, const Orders& after, Asking asking) const {
        const StarView& star = view.stars[target];
        const Force attacker = arriving_force(view, after, target, prospect.arrival);
        prospect.kind = Prospect::Kind::attack;
        prospect.fighting = attacker.ships;
        prospect.joining = arriving_force(view, orders, target, prospect.arrival).ships;
        // A star's owner sees a fleet bound for it from the turn after its launch.
        const bool seen_coming = std::ranges::count(attacks_in_flight(view), target, &Attack::star) > 0;
        const Turn alerted = view.turn + (seen_coming ? 0 : prospect.joining.empty() ? sending.delay + 1 : 1);
        prospect.help = visible_help(view, star, alerted, prospect.arrival);
        if (asking == Asking::nothing) return;

        const Force defender = defence_under(view, after, star, prospect.arrival);
        if (!prospect.help.empty()) {
            Force helped = defender;
            helped.ships += prospect.help;
            if (const auto odds = odds_cache.ask(attacker, helped)) {
                prospect.chance_with_help = odds->win;
                prospect.exact = odds->exact;
            }
            if (asking == Asking::safe_chance) return;
        }
        const auto odds = odds_cache.ask(attacker, defender);
        if (!odds) return;
        prospect.chance = odds->win;
        prospect.survivors = odds->win > 0 ? odds->attacker_survivors / odds->win : 0;
        prospect.retreat_chance = odds->retreat;
        prospect.exact = prospect.exact && odds->exact;
    }

    void judge_relief(Prospect& prospect, const Orders& after, Asking asking) const {
        const std::vector<Threat> threats = find_threats(view, after, target);
        const auto next =
            std::ranges::find_if(threats, [&](const Threat& threat) { return threat.arrival >= prospect.arrival; });
        if (next == threats.end()) return;
        prospect.kind = Prospect::Kind::relief;
        prospect.fighting = next->defence.ships;
        const auto odds = asking == Asking::nothing ? std::nullopt : odds_cache.ask(next->attack, next->defence);
        if (!odds) return;
        prospect.chance = 1 - odds->win;
        prospect.survivors = odds->win < 1 ? odds->defender_survivors / (1 - odds->win) : 0;
        prospect.exact = odds->exact;
    }

    Prospect with(const Ships& wanted, Asking asking = Asking::all) const {
        Prospect prospect = moves_for(wanted);
        if (prospect.moves.empty()) return {.target = target, .refusal = "No ships are chosen."};
        Orders after = orders;
        add_moves(after, prospect.moves);
        if (auto checked = check_orders(view, after); !checked) return {.target = target, .refusal = checked.error()};
        if (attacks()) {
            judge_attack(prospect, after, asking);
        } else {
            judge_relief(prospect, after, asking);
        }
        return prospect;
    }

    /// The fewest ships that reach `enough_chance`, or all of them if none do.
    Prospect enough(const Ships& pool) const {
        Prospect all = with(pool, Asking::nothing);
        if (!attacks() && all.kind == Prospect::Kind::transfer) return all;
        int too_few = 0;
        int plenty = pool.total();
        while (too_few + 1 < plenty) {
            // Doubling first keeps the battles that are tried small, however large the pool. It also finds a quick
            // strike that beats the rival's help, where all the ships together would come too late.
            const int count = std::min(too_few * 2 + 4, (too_few + plenty) / 2);
            const Prospect trial = with(mixed_share(pool, count), Asking::safe_chance);
            if (trial.kind != Prospect::Kind::transfer && !trial.safe_chance()) {
                all.refusal.clear();
                all.settled = false;
                return all;
            }
            (trial.safe_chance() >= enough_chance ? plenty : too_few) = count;
        }
        return with(mixed_share(pool, plenty));
    }
};

}  // namespace

Ships ships_available(const View& view, const Orders& orders, const std::vector<StarId>& sources) {
    const std::vector<Ships> free = free_ships_by_star(view, orders);
    Ships pool;
    for (const StarId source : sources) pool += free[index(source)];
    return pool;
}

Ships mixed_share(const Ships& pool, int count) {
    const std::int64_t total = pool.total();
    if (count >= total) return pool;
    Ships share;
    // Rounding each type's part of a slightly smaller count gives what handing out single ships would have by then.
    const std::int64_t most_of_it = count - static_cast<int>(max_ship_types);
    for (ShipTypeIndex type = 0; most_of_it > 0 && type < max_ship_types; ++type) {
        share[type] = static_cast<int>((2 * most_of_it * pool[type] + total) / (2 * total));
    }
    for (int left = count - share.total(); left > 0; --left) {
        // The type that is furthest below its proportion gets the next ship.
        ShipTypeIndex next = 0;
        for (ShipTypeIndex type = 1; type < max_ship_types; ++type) {
            const auto claim = std::int64_t{pool[type]} * (2 * share[next] + 1);
            if (claim > std::int64_t{pool[next]} * (2 * share[type] + 1)) next = type;
        }
        ++share[next];
    }
    return share;
}

Ships ships_meant(const Amount& amount, const Ships& pool) {
    switch (amount.mode) {
        case Amount::Mode::half: return mixed_share(pool, (pool.total() + 1) / 2);
        case Amount::Mode::by_type: return amount.ships.capped(pool);
        default: return pool;
    }
}

Prospect aim(const View& view, const Orders& orders, OddsCache& odds_cache, std::vector<StarId> sources, StarId target,
             const Sending& sending) {
    if (sources.empty()) return {.target = target, .refusal = "Select one of your stars first."};
    if (sources.size() > 1) std::erase(sources, target);
    if (auto route = check_route(view, sources.front(), target); !route) {
        return {.target = target, .refusal = route.error()};
    }
    const std::vector<Ships> free = free_ships_by_star(view, orders);
    std::vector<Source> senders;
    Ships pool;
    for (const StarId star : sources) {
        if (free[index(star)].empty()) continue;
        senders.push_back({star, free[index(star)], arrival_turn(view, orders, {star, target, free[index(star)]})});
        pool += free[index(star)];
    }
    if (pool.empty()) {
        const std::string place = sources.size() == 1 ? view.stars[sources.front()].name : "these stars";
        const bool any = std::ranges::any_of(sources, [&](StarId star) { return !view.stars[star].ships.empty(); });
        return {.target = target,
                .refusal = fmt::format("No ships are free at {}{}.", place, any ? ": all have orders" : "")};
    }
    std::ranges::stable_sort(senders, {}, &Source::arrival);
    const AimTrial trial{view, orders, odds_cache, senders, target, sending};
    if (sending.amount.mode == Amount::Mode::enough) return trial.enough(pool);
    return trial.with(ships_meant(sending.amount, pool));
}

std::optional<Odds> attack_odds(const View& view, const Orders& orders, OddsCache& odds_cache, StarId target,
                                Turn arrival) {
    return odds_cache.ask(arriving_force(view, orders, target, arrival),
                          defence_under(view, orders, view.stars[target], arrival));
}

std::string worth_text(const View& view, const StarView& target) {
    StarBody taken = target.body;
    // Capture undoes investment.
    taken.upgrades = 0;
    return yield_text(*view.rules, taken, view.empire.holdings.size() + 1, view.empire.odyssey);
}

std::string basis_of_odds(const View& view, const StarView& target) {
    if (view.is_live(target)) return "Against the ships there now";
    return plural(view.turn - target.seen, "Against a sighting {} turn old", "Against a sighting {} turns old");
}

}  // namespace brawl::client
