#include "shared/game/odyssey/design_advice.hpp"

#include <cmath>
#include <memory>

#include "shared/game/odds/shot_table.hpp"
#include "shared/game/odyssey/designs.hpp"
#include "shared/game/odyssey/spells.hpp"
#include "shared/game/text.hpp"

namespace brawl {
namespace {

constexpr std::array<std::array<std::string_view, 24>, 2> design_names{
    {{"Stinger", "Lancer",  "Mantis", "Viper",     "Falcon",  "Reaver",  "Talon",  "Scorpion",
      "Sabre",   "Comet",   "Raptor", "Firebrand", "Shrike",  "Javelin", "Wyvern", "Thorn",
      "Marlin",  "Halberd", "Osprey", "Cobra",     "Trident", "Jaguar",  "Bolt",   "Basilisk"},
     {"Scarab",   "Bastion",  "Tortoise", "Buckler",  "Beetle",  "Rampart",  "Limpet",  "Anvil",
      "Pangolin", "Keep",     "Mammoth",  "Barnacle", "Boulder", "Sentinel", "Badger",  "Redoubt",
      "Oyster",   "Palisade", "Bison",    "Weevil",   "Citadel", "Acorn",    "Glacier", "Armadillo"}}};

/// The share of a fleet's cost that stands in front.
constexpr double front_share = 0.42;
/// What a shot before the first round is worth, beside one in every round.
constexpr double opening_worth = 0.33;
/// What a whole extra share of speed, a share less of it, and full repair add to strength.
constexpr double speed_worth = 0.07;
constexpr double slowness_cost = 0.45;
constexpr double repair_worth = 0.22;
/// A ship of this cost is worth nothing: savings lie idle while it is built, and are lost with the shipyard.
constexpr double unbuildable_cost = 36'000;

double price_of(const Ruleset& rules, const ShipType& ship) {
    return ship.cost + ship.ore_tons * rules.designs.missing_ton_cost;
}

const ShipType& best_stock(const Ruleset& rules, ShipClass ship_class) {
    return rules.ships[type_to_build(rules, ship_class, one_ton)];
}

class Proving {
public:
    explicit Proving(const View& view) : rules_(*view.rules), chance_(abilities_of(view, *view.seat).to_hit) {
        // Until it has seen much, it expects the ruleset's best.
        constexpr double expected_points = 3000;
        for (const ShipClass each : built_classes) {
            note_foe(best_stock(rules_, each), expected_points / price_of(rules_, best_stock(rules_, each)));
        }
        const auto note = [&](SeatId owner, const Ships& ships) {
            if (ships.empty() || !is_hostile(view, owner)) return;
            const Roster roster = roster_of(view, owner);
            // A design is what its owner builds from now on, so it counts for more than its numbers.
            for (ShipTypeIndex type = 0; type < roster.size(); ++type) {
                if (ships[type] > 0) note_foe(roster[type], ships[type] * (type < rules_.ships.size() ? 1 : 3));
            }
        };
        for (const StarView& star : view.stars) {
            if (star.owner) note(*star.owner, star.ships);
        }
        for (const FleetView& fleet : view.fleets) note(fleet.owner, fleet.ships);
    }

    double strength(const ShipType& back, const ShipType& front) {
        const double in_front = front_share / price_of(rules_, front);
        const double behind = (1 - front_share) / price_of(rules_, back);
        double time_to_win = 0;
        double fire_of_front = 0;
        for (const Foe& foe : foes_) {
            const double first = in_front * fire(front, *foe.type);
            const double both = first + behind * fire(back, *foe.type) + 1e-9;
            time_to_win += foe.ships * foe.type->hits / both;
            fire_of_front += foe.ships * foe.type->hits / both * first / both;
        }
        fire_of_front /= time_to_win;
        const double output =
            in_front * life(front) * (1 - fire_of_front / 2) + behind * life(back) * (1 - fire_of_front) / 2;
        return std::sqrt(output / time_to_win) * handiness(front) * handiness(back);
    }

private:
    static constexpr int most_defence_dice = 12;
    using Means = std::array<std::array<std::optional<double>, most_defence_dice + 1>, most_design_dice + 1>;

    struct Foe {
        const ShipType* type = nullptr;
        double ships = 0;
    };

    void note_foe(const ShipType& type, double ships) {
        const auto known = std::ranges::find(foes_, &type, &Foe::type);
        (known == foes_.end() ? foes_.emplace_back(&type) : *known).ships += ships;
    }

    /// Each figure is worked out once on each thread.
    static Means& means_at(int chance) {
        thread_local std::array<std::unique_ptr<Means>, 101> by_chance;
        if (!by_chance[chance]) by_chance[chance] = std::make_unique<Means>();
        return *by_chance[chance];
    }

    double hits_through(int attack_dice, int defence_dice) const {
        std::optional<double>& mean = means_[attack_dice][defence_dice];
        if (!mean) mean = shot_odds(attack_dice, chance_, defence_dice, chance_).mean;
        return *mean;
    }

    double fire(const ShipType& shooter, const ShipType& target) {
        const double each_round = hits_through(shooter.attack_dice, target.defence_dice);
        if (shooter.opening_dice == 0) return each_round;
        return each_round + opening_worth * hits_through(shooter.opening_dice, target.defence_dice);
    }

    double life(const ShipType& ship) {
        double taken = 1e-9;
        for (const Foe& foe : foes_) taken += foe.ships * fire(*foe.type, ship);
        return ship.hits / taken;
    }

    static double handiness(const ShipType& ship) {
        const double pace = ship.pace_percent / 100.0;
        return (1 + pace * (pace > 0 ? speed_worth : slowness_cost)) *
               (1 + repair_worth * std::min(ship.repair_percent, 80) / 100) *
               std::max(0.1, 1 - ship.cost / unbuildable_cost);
    }

    const Ruleset& rules_;
    int chance_;
    Means& means_ = means_at(chance_);
    std::vector<Foe> foes_;
};

const ShipType& type_of(const Ruleset& rules, const Empire& empire, ShipClass ship_class, Pattern pattern) {
    return pattern == Pattern::stock ? best_stock(rules, ship_class) : empire.odyssey.designs[index(pattern)].type;
}

/// The strength of a fleet with this type in its class's place.
double strength_with(Proving& proving, const Ruleset& rules, const Empire& empire, const ShipType& ship) {
    const bool attacks = ship.ship_class == ShipClass::attack;
    const ShipClass other_class = attacks ? ShipClass::defence : ShipClass::attack;
    const ShipType& other = type_of(rules, empire, other_class, empire.odyssey.patterns[index(other_class)]);
    return attacks ? proving.strength(ship, other) : proving.strength(other, ship);
}

/// A new number, or else that of a design which has not been built.
std::optional<std::size_t> free_number(const Ruleset& rules, const Empire& empire) {
    const std::vector<Design>& designs = empire.odyssey.designs;
    if (designs.size() < design_limit(rules)) return designs.size();
    const auto unbuilt = std::ranges::find(designs, false, &Design::built);
    return unbuilt == designs.end() ? std::nullopt : std::optional<std::size_t>(unbuilt - designs.begin());
}

/// Each seat starts at another place in the list, so that rivals' ships are told apart.
std::string free_name(const Ruleset& rules, const Empire& empire, SeatId seat, ShipClass ship_class) {
    const auto& names = design_names[index(ship_class)];
    const Roster roster = roster_of(rules, empire);
    for (std::size_t place = index(seat) * max_own_types;; ++place) {
        const std::string_view name = names[place % names.size()];
        bool taken = false;
        for (ShipTypeIndex type = 0; type < roster.size(); ++type) taken |= keyword(roster[type].name) == keyword(name);
        if (!taken) return std::string(name);
    }
}

/// Fills the hull one slot at a time with the module that helps most. `rate` gives 0 for what is not allowed.
template <class Rate>
double fit_out(Blueprint& blueprint, int slots, std::span<const CardId> modules, Rate rate) {
    double best = blueprint.modules.empty() ? 0 : rate(blueprint);
    while (std::ssize(blueprint.modules) < slots) {
        std::optional<CardId> choice;
        blueprint.modules.emplace_back();
        for (const CardId module : modules) {
            blueprint.modules.back() = module;
            if (const double strength = rate(blueprint); strength > best)
                std::tie(best, choice) = std::pair(strength, module);
        }
        blueprint.modules.pop_back();
        if (!choice) break;
        blueprint.modules.push_back(*choice);
    }
    return best;
}

}  // namespace

std::optional<DesignAdvice> advise_design(const View& view, const Orders& orders, std::optional<CardId> needed) {
    const Ruleset& rules = *view.rules;
    CardSet cards = cards_under(view, orders);
    if (needed) cards.add(*needed);
    const std::vector<CardId> modules = modules_in(rules, cards);
    Empire empire{.odyssey = view.empire.odyssey};
    apply_designs(rules, empire, {.designs = orders.odyssey.designs});
    const auto number = free_number(rules, empire);
    if (!number || modules.empty()) return std::nullopt;

    Proving proving(view);
    const auto rate = [&](const Blueprint& blueprint) {
        if (!check_fittings(rules, blueprint)) return 0.0;
        return strength_with(proving, rules, empire, figures_of(rules, blueprint));
    };
    std::optional<DesignAdvice> best;
    for (const ShipClass ship_class : built_classes) {
        for (std::size_t hull = 0; hull < rules.designs.hulls.size(); ++hull) {
            Blueprint blueprint{.name = "Draft", .ship_class = ship_class, .hull = hull};
            if (needed) blueprint.modules.push_back(*needed);
            const double strength = fit_out(blueprint, rules.designs.hulls[hull].slots, modules, rate);
            if (strength > (best ? best->gain : 0)) best = {{*number, std::move(blueprint)}, strength};
        }
    }
    if (!best) return std::nullopt;
    const Pattern attackers = empire.odyssey.patterns[index(ShipClass::attack)];
    best->gain /= strength_with(proving, rules, empire, type_of(rules, empire, ShipClass::attack, attackers));
    best->order.blueprint.name = free_name(rules, empire, *view.seat, best->order.blueprint.ship_class);
    return best;
}

Pattern advise_pattern(const View& view, ShipClass ship_class) {
    const Ruleset& rules = *view.rules;
    Proving proving(view);
    Pattern best = Pattern::stock;
    double most = strength_with(proving, rules, view.empire, best_stock(rules, ship_class));
    for (std::size_t number = 0; number < view.empire.odyssey.designs.size(); ++number) {
        const ShipType& ship = view.empire.odyssey.designs[number].type;
        const double strength = ship.ship_class == ship_class ? strength_with(proving, rules, view.empire, ship) : 0;
        if (strength > most) std::tie(most, best) = std::pair(strength, pattern_of(number));
    }
    return best;
}

std::pair<Force, Force> duel_at_equal_cost(const Ruleset& rules, int to_hit, const ShipType& own,
                                           const ShipType& other) {
    // Enough for a few of the dearer type, and small enough for exact odds.
    const double half = std::max({4500.0, 2 * price_of(rules, own), 2 * price_of(rules, other)});
    const auto force_of_type = [&](const ShipType& ship) {
        const bool attacks = ship.ship_class == ShipClass::attack;
        const ShipTypeIndex escort = type_to_build(rules, attacks ? ShipClass::defence : ShipClass::attack, one_ton);
        Force force = plain_force({}, to_hit);
        force.own[0] = fighter_of(ship);
        int& count = force.ships[rules.ships.size()] = static_cast<int>(std::lround(half / price_of(rules, ship)));
        const double left = 2 * half - count * price_of(rules, ship);
        force.ships[escort] = static_cast<int>(std::lround(left / price_of(rules, rules.ships[escort])));
        return force;
    };
    return {force_of_type(own), force_of_type(other)};
}

}  // namespace brawl
