#pragma once

#include <vector>

#include "shared/ai/model/battle_estimator.hpp"
#include "shared/ai/model/catalogue.hpp"
#include "shared/ai/model/chart.hpp"

namespace brawl::ai {

/// A seat's number, or `neutral`.
using Side = int;
inline constexpr Side neutral = max_seats;

constexpr Side side_of(std::optional<SeatId> owner) {
    return owner ? static_cast<Side>(index(*owner)) : neutral;
}

constexpr unsigned bit(Side side) {
    return 1U << side;
}

/// What does not change while a bot thinks.
struct Setting {
    explicit Setting(const View& view);

    const Ruleset& rules;
    Chart chart;
    /// For the ruleset's types, and by side for those that have types of their own.
    Catalogue catalogue;
    std::vector<Catalogue> own_catalogues;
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

    /// What defends a star beside its ships.
    struct Terrain {
        /// While it is neutral.
        Ships guard;
        bool has_garrison = true;
        /// Added to the chances of the side that holds it now.
        int attack_bonus = 0;
        int defence_bonus = 0;
        /// The turns of flight that it is worth to keep ships here.
        float anchor = 0;
        /// The game hangs on it, so the ships that are there stay.
        bool vital = false;
    };
    /// By node; empty where all stars are alike.
    std::vector<Terrain> terrain;

    const Catalogue& catalogue_of(Side side) const {
        return own_catalogues.empty() ? catalogue : own_catalogues[side == neutral ? seats : side];
    }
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
    float gold = 0;
    /// What its people and doctrines multiply its output by.
    float industry = 1;
    /// The share of its mines' output that builds ships.
    float mine_ships = 0;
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
    /// The sides that choose not to attack it.
    unsigned spared_by = 0;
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

    /// Whether ships hostile to this side are on their way to the star.
    bool is_attacked(Node node, Side side) const;
    /// Hides up to this many of a star's ships from its owner's plan, which then cannot send them away. A star under
    /// attack hides none, since its defence must count them all.
    void keep_a_guard(Node node, int ships);

    /// The flight that a launch starts.
    Flight flight_of(const Launch& launch) const;

    bool hostile(Side side, Side other) const { return (powers[side].friends & bit(other)) == 0; }
    bool is_rival(Side side, Side other) const { return other != neutral && hostile(side, other); }
    const Catalogue& catalogue(Side side) const { return setting->catalogue_of(side); }
    float worth(Side side, const Ships& ships) const { return catalogue(side).worth(ships); }
    Length speed(Side side, const Ships& ships) const {
        const Catalogue& types = catalogue(side);
        return types.has_designs() ? types.speed(ships, powers[side].speed) : powers[side].speed;
    }
    /// The turns that a side's ships take along a lane, either way, to a star that is its own or not.
    int flight_time(const Lane& lane, Length speed, bool homeward) const {
        return homeward && setting->rules.relays.enabled
                   ? flight_turns(setting->rules, lane.travel, {.speed = speed, .homeward = true})
                   : lane.turns(speed);
    }
    /// What guards the star while this side holds it.
    Ships garrison(Node node, Side side) const {
        if (setting->terrain.empty()) return powers[side].garrison;
        const Setting::Terrain& terrain = setting->terrain[node];
        return side == neutral ? terrain.guard : terrain.has_garrison ? powers[side].garrison : Ships{};
    }
    bool is_shipyard(Node node) const { return setting->chart[node].body.job == Job::shipyard; }
    bool builds_ships(Node node) const {
        return is_shipyard(node) ||
               (powers[posts[node].owner].mine_ships > 0 && setting->chart[node].body.job == Job::mine);
    }
    /// What the size of its empire multiplies a side's output by.
    float growth(Side side) const {
        return (1 + static_cast<float>(powers[side].stars) / setting->rules.stars_to_double) * powers[side].industry;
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
