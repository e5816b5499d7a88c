#pragma once

#include <array>
#include <bit>

// What the admiral's network is told about one thing that a stack of ships could do. Each figure lies between about 0
// and 1. A strength is given as its share of itself and the stack together, so 0.5 is the stack's equal. The networks
// know these by their place: after any change here, train them afresh.
namespace brawl::ai {

struct EmpireFeatures {
    float age;
    /// Shares of the galaxy's stars.
    float own_stars;
    float strongest_rivals_stars;
    float neutral_stars;
    float rivals;
    float to_hit;
    float speed;
    float debt;
    float has_garrisons;
    float ships_for_each_star;
    /// The rivals' ships on the chart, against all its own.
    float rivals_ships;
};

/// A star, as the stack would find it.
struct StarFeatures {
    float is_own;
    float is_neutral;
    float value;
    float is_shipyard;
    float prize;
    float centrality;
    float defenders;
    /// The ships that could be there within one, two and four turns.
    std::array<float, 3> rivals_near;
    std::array<float, 3> friends_near;
    /// Fleets that are bound for it, and those that rivals are expected to send now, to it and from it.
    float attackers;
    float attack_imminence;
    float expected_attackers;
    float expected_leavers;
    float friends_coming;
    float owners_stars;
    float owners_lead_to_hit;
    float owner_has_garrisons;
    float is_out_of_sight;
    /// What the planner makes of it.
    float will_fall;
    float will_be_won;
    float is_gathering_post;
    /// What the stack could go on to take from there: the best of it, and all of it.
    float best_neutral_next;
    float all_neutral_next;
    float best_rival_next;
    float all_rival_next;
    float own_stars_near;
    /// The chance that the largest rival stack nearby would beat it there.
    float peril;
};

struct DeedFeatures {
    float is_the_plan;
    float stays;
    /// Shares of the stack: the ships that do it, and those that the planner sends there.
    float part;
    float planned_part;
    float promptness;
    float flight_time;
    float share_of_all_ships;
    float size;
    float attack_class_share;
    /// The battle: against what is known, with all the help that could come, and after the rivals' expected moves.
    float win;
    float losses;
    float edge;
    float win_against_help;
    float win_as_expected;
    float kills;
    float joining;
    /// How much it lessens the chance that fleets now in flight take its own star there.
    float rescue;
    /// That chance for the star that it is at, if it stays and if it goes.
    float danger_if_kept;
    float danger_if_left;
    float peril_if_left;
};

struct Features {
    EmpireFeatures empire;
    StarFeatures from;
    StarFeatures to;
    DeedFeatures deed;
};

inline constexpr std::size_t feature_count = sizeof(Features) / sizeof(float);

inline std::array<float, feature_count> as_input(const Features& features) {
    return std::bit_cast<std::array<float, feature_count>>(features);
}

/// The share that `amount` is of itself and `other` together.
inline float share_beside(float amount, float other) {
    return amount / (amount + other + 1e-3F);
}

inline float one_if(bool condition) {
    return condition ? 1 : 0;
}

}  // namespace brawl::ai
