#include "client/session/planning/aim.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/session/planning/draft.hpp"
#include "client/session/planning/threats.hpp"
#include "client/session/words/wording.hpp"
#include "shared/game/order_check.hpp"

namespace brawl::client {
namespace {

/// The seat's ships that reach a star in one turn. They fall back only if all are told to, at the largest share.
Force arriving(const View& view, const Orders& orders, StarId target, Turn arrival) {
    Ships ships;
    int retreat = 0;
    const auto join = [&](const Ships& more, int percent) {
        const bool stands = percent == 0 || (!ships.empty() && retreat == 0);
        retreat = stands ? 0 : std::max(retreat, percent);
        ships += more;
    };
    for (const FleetView& fleet : view.fleets) {
        if (fleet.owner == view.seat && fleet.target == target && fleet.arrival == arrival) {
            join(fleet.ships, fleet.retreat_percent);
        }
    }
    for (const Move& move : planned_moves(view, orders)) {
        if (move.to == target && arrival_turn(view, move.from, target, move.delay) == arrival) {
            join(move.ships, move.retreat_percent);
        }
    }
    Force force = force_of(view, *view.seat, ships);
    force.retreat_percent = retreat;
    return force;
}

/// One aim, to be tried with different numbers of ships. `sources` is nearest first.
struct AimTrial {
    const View& view;
    const Orders& orders;
    OddsDesk& desk;
    const std::vector<StarId>& sources;
    StarId target;
    const Sending& sending;

    bool attacks() const { return is_hostile(view, view.stars[target].owner); }

    /// Halves come from every star alike; other amounts from the nearest stars first.
    std::vector<Move> moves_for(Ships wanted) const {
        std::vector<Move> moves;
        Turn last = 0;
        for (const StarId source : sources) {
            const Ships free = free_ships(view, orders, source);
            const bool half = sending.amount.mode == Amount::Mode::half;
            const Ships ships = half ? ships_meant(sending.amount, free) : wanted.capped(free);
            if (ships.empty()) continue;
            wanted -= ships;
            moves.push_back({source, target, ships, sending.delay, attacks() ? sending.retreat_percent : 0});
            last = arrival_turn(view, source, target);
        }
        if (sending.together && attacks()) {
            for (Move& move : moves) move.delay += last - arrival_turn(view, move.from, target);
        }
        return moves;
    }

    void judge_attack(Prospect& prospect, const Orders& after) const {
        prospect.kind = Prospect::Kind::attack;
        prospect.fighting = arriving(view, after, target, prospect.arrival).ships;
        prospect.joining = arriving(view, orders, target, prospect.arrival).ships;
        const auto odds = attack_odds(view, after, desk, target, prospect.arrival);
        if (!odds) return;
        prospect.chance = odds->win;
        prospect.survivors = odds->win > 0 ? odds->attacker_survivors / odds->win : 0;
        prospect.retreat_chance = odds->retreat;
        prospect.exact = odds->exact;
    }

    void judge_relief(Prospect& prospect, const Orders& after) const {
        const std::vector<Threat> threats = find_threats(view, after);
        const auto next = std::ranges::find_if(
            threats, [&](const Threat& threat) { return threat.star == target && threat.arrival >= prospect.arrival; });
        if (next == threats.end()) return;
        prospect.kind = Prospect::Kind::relief;
        prospect.fighting = next->defence.ships;
        const auto odds = desk.ask(next->attack, next->defence);
        if (!odds) return;
        prospect.chance = 1 - odds->win;
        prospect.survivors = odds->win < 1 ? odds->defender_survivors / (1 - odds->win) : 0;
        prospect.exact = odds->exact;
    }

    Prospect with(const Ships& wanted) const {
        Prospect prospect{.target = target, .moves = moves_for(wanted)};
        if (prospect.moves.empty()) return {.target = target, .refusal = "No ships are chosen."};
        Orders after = orders;
        for (const Move& move : prospect.moves) {
            const Turn arrival = arrival_turn(view, move.from, target, move.delay);
            prospect.arrival = prospect.arrival == 0 ? arrival : std::min(prospect.arrival, arrival);
            prospect.last_arrival = std::max(prospect.last_arrival, arrival);
            prospect.ships += move.ships;
            add_move(after, move);
        }
        if (auto checked = check_orders(view, after); !checked) return {.target = target, .refusal = checked.error()};
        if (attacks()) {
            judge_attack(prospect, after);
        } else {
            judge_relief(prospect, after);
        }
        return prospect;
    }

    /// The fewest ships that reach `enough_chance`, or all of them if none do.
    Prospect enough(const Ships& pool) const {
        Prospect best = with(pool);
        if (best.kind == Prospect::Kind::transfer) return best;
        best.settled = best.chance.has_value();
        if (best.chance.value_or(0) < enough_chance) return best;
        // Doubling first keeps the battles that are tried small, however large the pool.
        for (int too_few = 0, plenty = pool.total(); too_few + 1 < plenty;) {
            const int count = std::min(too_few * 2 + 4, (too_few + plenty) / 2);
            Prospect trial = with(mixed_share(pool, count));
            if (!trial.chance) {
                best.settled = false;
                break;
            }
            if (*trial.chance < enough_chance) {
                too_few = count;
            } else {
                plenty = count;
                best = std::move(trial);
            }
        }
        return best;
    }
};

}  // namespace

Ships ships_available(const View& view, const Orders& orders, const std::vector<StarId>& sources) {
    Ships pool;
    for (const StarId source : sources) pool += free_ships(view, orders, source);
    return pool;
}

Ships mixed_share(const Ships& pool, int count) {
    Ships share;
    for (int left = std::min(count, pool.total()); left > 0; --left) {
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

Prospect aim(const View& view, const Orders& orders, OddsDesk& desk, std::vector<StarId> sources, StarId target,
             const Sending& sending) {
    if (sources.empty()) return {.target = target, .refusal = "Select one of your stars first."};
    if (sources.size() > 1) std::erase(sources, target);
    if (auto route = check_route(view, sources.front(), target); !route) {
        return {.target = target, .refusal = route.error()};
    }
    const Ships pool = ships_available(view, orders, sources);
    if (pool.empty()) {
        const std::string place = sources.size() == 1 ? view.stars[sources.front()].name : "these stars";
        return {.target = target, .refusal = fmt::format("No ships are free at {}.", place)};
    }
    std::ranges::stable_sort(sources, {}, [&](StarId source) { return arrival_turn(view, source, target); });
    const AimTrial trial{view, orders, desk, sources, target, sending};
    if (sending.amount.mode == Amount::Mode::enough) return trial.enough(pool);
    return trial.with(ships_meant(sending.amount, pool));
}

std::optional<Odds> attack_odds(const View& view, const Orders& orders, OddsDesk& desk, StarId target, Turn arrival) {
    return desk.ask(arriving(view, orders, target, arrival), defence_of(view, view.stars[target]));
}

std::vector<std::string> caveats(const View& view, const StarView& target) {
    std::vector<std::string> lines;
    if (view.is_live(target)) {
        lines.emplace_back("Against the ships there now");
    } else {
        lines.push_back(fmt::format("Against a sighting {} old", counted(view.turn - target.seen, "turn")));
    }
    if (!target.owner) return lines;
    if (!target.garrisoned) lines.emplace_back("Its owner may yet buy garrisons");
    if (view.rules->defences.enabled) lines.emplace_back("Hidden minefields are not counted");
    if (view.rules->relics.enabled) lines.emplace_back("Unseen relics are not counted");
    return lines;
}

}  // namespace brawl::client
