#pragma once

#include <array>

#include "shared/game/battle.hpp"

namespace brawl {

/// Rounds count from 0, and this one comes before them.
inline constexpr int opening_round = -1;

/// A force in line order. Losses fall from the front, so its whole state in battle is one number: the hits taken.
class BattleLine {
public:
    /// The ships of one type. They take the hits from where the group before ends up to `end`.
    struct Group {
        ShipTypeIndex type = 0;
        int ships = 0;
        int hits_each = 1;
        int attack_dice = 0;
        int defence_dice = 0;
        int end = 0;
        int opening_dice = 0;

        int dice(int round) const { return round == opening_round ? opening_dice : attack_dice; }
        int alive(int taken) const { return std::clamp((end - taken + hits_each - 1) / hits_each, 0, ships); }
    };

    BattleLine(const Ruleset& rules, const Force& force) : force_(force) {
        std::array<std::size_t, max_ship_types> place{};
        for (const ShipTypeIndex type : line_order(rules, force.own)) {
            if (force.ships[type] == 0) continue;
            const Fighter ship = fighter_at(rules, force.own, type);
            length_ += force.ships[type] * ship.hits + (size_ == 0 ? force.extra_hits : 0);
            place[type] = size_;
            groups_[size_++] = {type,    force.ships[type], ship.hits, ship.attack_dice, ship.defence_dice,
                                length_, ship.opening_dice};
        }
        std::size_t next = 0;
        for (const ShipTypeIndex type : brawl::firing_order(rules, force.own)) {
            if (force.ships[type] > 0) firing_[next++] = groups_[place[type]];
        }
    }

    bool has_opening() const {
        return std::ranges::any_of(groups(), [](const Group& group) { return group.opening_dice > 0; });
    }

    const Force& force() const { return force_; }
    /// The hits that destroy it all.
    int length() const { return length_; }
    std::span<const Group> groups() const { return {groups_.data(), size_}; }
    std::span<const Group> firing_order() const { return {firing_.data(), size_}; }

    /// The place in `groups` of the ships that are hit next. Some must be left.
    std::size_t front(int taken) const {
        std::size_t group = 0;
        while (groups_[group].end <= taken) ++group;
        return group;
    }

    Ships survivors(int taken) const {
        Ships ships;
        for (const Group& group : groups()) ships[group.type] = group.alive(taken);
        return ships;
    }

    /// The hits that cost it this share of its ships, rounded up to a whole ship.
    int hits_to_lose(int percent) const {
        auto ships = static_cast<int>((std::int64_t{force_.ships.total()} * percent + 99) / 100);
        for (const Group& group : groups()) {
            if (ships <= group.ships) return group.end - (group.ships - ships) * group.hits_each;
            ships -= group.ships;
        }
        return length_;
    }

private:
    Force force_;
    std::array<Group, max_ship_types> groups_{};
    std::array<Group, max_ship_types> firing_{};
    std::size_t size_ = 0;
    int length_ = 0;
};

/// Both sides of a battle, and how a battle ends.
struct Matchup {
    BattleLine attacker;
    BattleLine defender;
    int mine_shots = 0;
    int mine_dice = 0;
    int max_rounds = 0;
    /// The hits taken at which the attacker falls back, and by which it is out of the line of fire. With no order to
    /// retreat, both are those that destroy it.
    int breaking_point = 0;
    int escape_point = 0;

    Matchup(const Ruleset& rules, const Force& attacking, const Force& defending)
        : attacker(rules, attacking),
          defender(rules, defending),
          mine_shots(defending.minefields * rules.defences.minefield_shots),
          mine_dice(rules.defences.minefield_dice),
          max_rounds(rules.max_rounds),
          breaking_point(attacker.hits_to_lose(attacking.retreat_percent == 0 ? 100 : attacking.retreat_percent)),
          escape_point(std::max(breaking_point, attacker.hits_to_lose(rules.retreat.toll_percent))) {}

    int first_round() const { return attacker.has_opening() || defender.has_opening() ? opening_round : 0; }

    /// The most hits that the attacker can take. A fleet that is taking the star stays for the whole last volley.
    int most_attacker_hits(int defender_taken) const {
        return defender_taken == defender.length() ? attacker.length() : escape_point;
    }

    /// The result once each side has drawn these hits in `rounds` rounds, or nothing while the fight goes on.
    std::optional<BattleResult> result(int attacker_taken, int defender_taken, int rounds) const {
        if (std::min(attacker_taken, most_attacker_hits(defender_taken)) == attacker.length()) {
            return BattleResult::held;
        }
        if (defender_taken == defender.length()) return BattleResult::captured;
        if (attacker_taken >= breaking_point) return BattleResult::retreated;
        if (rounds == max_rounds) return BattleResult::held;
        return std::nullopt;
    }
};

}  // namespace brawl
