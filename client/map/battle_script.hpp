#pragma once

#include <array>
#include <vector>

#include "shared/game/battle.hpp"

namespace brawl::client {

/// A battle's report staged as marks and shots. Times count in acts: the minefields' fire and the opening volley if
/// any, then each round. Sides are 0 for the attacker and 1 for the defender.
struct BattleScript {
    /// One ship, or in a large battle `ships_per_mark` of one type.
    struct Mark {
        ShipTypeIndex type = 0;
        int hits = 1;
        /// When it is destroyed, if it is.
        std::optional<float> falls;
    };
    struct Shot {
        /// A `wound` is a hit that destroys nothing.
        enum class Effect : std::uint8_t { miss, blocked, wound, hit };
        int side = 0;
        /// Nothing for a minefield.
        std::optional<std::size_t> shooter;
        std::size_t target = 0;
        Effect effect = Effect::miss;
        float fired = 0;

        float lands() const { return fired + flight; }
    };
    static constexpr float flight = 0.36F;
    static constexpr int max_marks = 600;

    /// In line order.
    std::array<std::vector<Mark>, 2> marks;
    std::vector<Shot> shots;
    /// For each act, what each side has lost by its end.
    std::vector<std::array<Ships, 2>> losses;
    /// The same for the hits that were not blocked.
    std::vector<std::array<int, 2>> hits_taken;
    int ships_per_mark = 1;
    bool opens_with_mines = false;
    bool has_opening = false;
    BattleResult result = BattleResult::held;

    int acts() const { return static_cast<int>(losses.size()); }
    int acts_before_rounds() const { return (opens_with_mines ? 1 : 0) + (has_opening ? 1 : 0); }
    bool is_opening(int act) const { return has_opening && act == acts_before_rounds() - 1; }
    /// What a side has lost by this time: ship by ship where each has a mark, and otherwise act by act.
    Ships lost_by(int side, float time) const;
    /// How many acts have had their last shot land by this time.
    int acts_landed(float time) const { return std::min(acts(), static_cast<int>(time + 1 - 2 * flight)); }
    /// The time of the still picture that is `steps` from the one at `time`. Each act has one, just after its last shot
    /// lands; the result has the last, and they go round.
    float still_from(float time, int steps) const;
    /// When all has come to rest.
    float end() const { return static_cast<float>(acts()) + 1.5F; }
};

BattleScript stage_battle(const Ruleset& rules, const Battle& battle);

}  // namespace brawl::client
