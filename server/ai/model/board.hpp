#pragma once

#include <vector>

#include "server/ai/model/battle_estimator.hpp"
#include "server/ai/model/catalogue.hpp"
#include "server/ai/model/chart.hpp"

namespace brawl::ai {

/// A seat's number, or `neutral`.
using Side = int;
inline constexpr Side neutral = max_seats;

constexpr unsigned bit(Side side) {
    return 1U << side;
}

/// What does not change while a bot thinks.
struct Setting {
    explicit Setting(const View& view);

    const Ruleset& rules;
    Chart chart;
    Catalogue catalogue;
    BattleEstimator estimator;
    int seats = 0;
    int star_count = 0;
    /// By node, in an empire of no size: points a turn and tons a turn.
    std::vector<float> output;
    std::vector<float> ore;
    /// By node, from 0 to 1: how far it lies toward the middle of the galaxy, where rivals will come first.
    std::vector<float> exposure;
    /// By node: points that it is worth beyond its output.
    std::vector<float> prize;
};

struct Power {
    /// Its chances and relics, with no ships.
    Force arms;
    Length speed = one_square;
    Length range = 0;
    /// What guards each of its stars, or would if it bought garrisons.
    Ships garrison;
    bool has_garrisons = false;
    /// The sides that it may not attack, and those that share its range. Both hold itself.
    unsigned friends = 0;
    unsigned allies = 0;
    /// With those off the chart.
    int stars = 0;
    int level = 0;
    int experience = 0;
    /// With what terraforming will take.
    float debt = 0;
    float tons = 0;
};

struct Post {
    Side owner = neutral;
    Ships ships;
    int fortresses = 0;
    int minefields = 0;
    /// Points toward the next ship.
    float stock = 0;
    /// The sides that have it in range.
    unsigned reached_by = 0;
    /// The sides to which taking it would give no experience.
    unsigned spent_for = 0;
};

struct Flight {
    Node target = 0;
    /// 1: it arrives when this turn resolves.
    int eta = 0;
    Side owner = 0;
    Ships ships;
};

struct Launch {
    Node from = 0;
    Node to = 0;
    Ships ships;

    bool operator==(const Launch&) const = default;
};

/// A world imagined from one seat's view: small, quick to copy and quick to play forward.
struct Board {
    const Setting* setting = nullptr;
    std::vector<Power> powers;
    /// By node.
    std::vector<Post> posts;
    /// By target, then by arrival, once indexed.
    std::vector<Flight> flights;
    /// By node, and one more: where its flights begin.
    std::vector<int> first_flight;

    /// Sorts the flights and joins those that will fight as one. Due after any change to them.
    void index_flights();
    std::span<const Flight> flights_to(Node node) const {
        return {flights.data() + first_flight[node], flights.data() + first_flight[node + 1]};
    }

    /// The flight that a launch starts.
    Flight flight_of(const Launch& launch) const;

    bool hostile(Side side, Side other) const { return (powers[side].friends & bit(other)) == 0; }
    bool is_rival(Side side, Side other) const { return other != neutral && hostile(side, other); }
    bool is_shipyard(Node node) const { return setting->chart[node].body.job == Job::shipyard; }
    /// What the size of its empire multiplies a side's output by.
    float growth(Side side) const {
        return 1 + static_cast<float>(powers[side].stars) / setting->rules.stars_to_double;
    }
    /// The points that a star puts into ships each turn.
    float building_rate(Node node) const;
    /// Puts the stars around this one in range of its owner.
    void extend_reach(Node node);

    Force force(Side side, const Ships& ships) const {
        Force force = powers[side].arms;
        force.ships = ships;
        return force;
    }
};

}  // namespace brawl::ai
