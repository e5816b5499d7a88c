#pragma once

#include <algorithm>
#include <vector>

#include "shared/game/dice.hpp"
#include "shared/game/roster.hpp"
#include "shared/game/ruleset.hpp"

namespace brawl {

/// One side of a battle.
struct Force {
    /// With any garrison and fortresses.
    Ships ships;
    int attack_chance = 0;
    int defence_chance = 0;
    /// Hits that the first ship in line shrugs off.
    int extra_hits = 0;
    /// The defender's minefields, which fire before the first round.
    int minefields = 0;
    /// The attacker falls back once it has lost this share of its ships. 0 never does.
    int retreat_percent = 0;

    OwnTypes own{};

    /// Adds to the chances, which no bonus makes certain.
    void improve(int attack, int defence) {
        static constexpr int best_chance = 95;
        const auto add = [](int& chance, int bonus) {
            chance = std::clamp(chance + bonus, 0, std::max(chance, best_chance));
        };
        add(attack_chance, attack);
        add(defence_chance, defence);
    }

    bool operator==(const Force&) const = default;
};

/// A force with no bonuses.
inline Force plain_force(const Ships& ships, int to_hit) {
    return {.ships = ships, .attack_chance = to_hit, .defence_chance = to_hit};
}

/// The order of two fleets that fight as one: they fall back only if both are told to, at the larger share.
constexpr int joint_retreat_percent(int first, int second) {
    return first == 0 || second == 0 ? 0 : std::max(first, second);
}

/// Forgets the figures of its own types that have no ship in it, which the other side must not learn.
inline void drop_absent_types(const Ruleset& rules, Force& force) {
    for (std::size_t number = 0; number < max_own_types; ++number) {
        const ShipTypeIndex type = rules.ships.size() + number;
        if (type >= max_ship_types || force.ships[type] == 0) force.own[number] = {};
    }
}

/// One side's fire in one round.
struct Volley {
    int shots = 0;
    int hits = 0;
    /// Hits that the enemy's defence dice cancelled.
    int blocked = 0;
    /// The enemy's losses.
    Ships destroyed;

    bool operator==(const Volley&) const = default;
};

struct Round {
    Volley attacker;
    Volley defender;

    bool operator==(const Round&) const = default;
};

enum class BattleResult : std::uint8_t { held, captured, retreated };

struct Battle {
    Force attacker;
    Force defender;
    /// The minefields' fire; no shots if there were none.
    Volley mines;
    /// Then that of ships with a shot before the first round.
    Round opening;
    std::vector<Round> rounds;
    BattleResult result = BattleResult::held;
    /// Empty when the star held, even if attackers outlasted the last round.
    Ships attackers_left;
    Ships defenders_left;

    bool operator==(const Battle&) const = default;
};

enum class Recording : bool { result_only, rounds };

Battle fight(const Ruleset& rules, const Force& attacker, const Force& defender, Dice& dice,
             Recording recording = Recording::rounds);

}  // namespace brawl
