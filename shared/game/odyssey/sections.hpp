#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "shared/game/ship_type.hpp"

// The ruleset's sections for `odyssey`'s systems. `rulesets/odyssey.toml` says what each figure means.
namespace brawl {

enum class Shape : std::uint8_t { any, spiral, clusters, rift, ring };
inline constexpr std::array<std::string_view, 5> shape_names{"any", "spiral", "clusters", "rift", "ring"};

struct ShapeRules {
    bool enabled = false;
    Shape shape = Shape::any;
};

/// Numbers of the ship types that use no ore.
struct PlainShips {
    int attack = 0;
    int defence = 0;
};

struct GuardRules {
    bool enabled = false;
    /// By the colour that a star was drawn with.
    std::array<PlainShips, 5> by_colour;
};

struct FindRules {
    bool enabled = false;
    int percent = 0;
    PlainShips derelict;
    int ore_tons = 0;
    int chart_radius = 0;
    int last_turn = 0;
    PlainShips guard;
};

struct GuardianRules {
    bool enabled = false;
    ShipType creature;
    int output_percent = 100;
};

struct NebulaRules {
    bool enabled = false;
    int per_seat = 0;
    int least_radius = 0;
    int most_radius = 0;
    int drag_percent = 0;
};

/// What a people's trait or a doctrine changes. `effect_text` has a sentence for each.
enum class Effect : std::uint8_t {
    recall,
    plunder,
    militia,
    gunnery,
    screens,
    speed,
    industry,
    bulwark,
    rebuild,
    wardens,
    underdog,
    attunement,
    mine_ships,
    drift,
    foresight,
    insight,
    prizes,
};
inline constexpr std::array<std::string_view, 17> effect_names{
    "recall",  "plunder",  "militia",    "gunnery",    "screens", "speed",     "industry", "bulwark", "rebuild",
    "wardens", "underdog", "attunement", "mine-ships", "drift",   "foresight", "insight",  "prizes"};

enum class Spell : std::uint8_t { far_sight, ward, storm, cloak, haste, gate };
inline constexpr std::array<std::string_view, 6> spell_names{"far-sight", "ward", "storm", "cloak", "haste", "gate"};

/// What a hull has, or what a module adds to it.
struct Fitting {
    int attack_dice = 0;
    int defence_dice = 0;
    int hits = 0;
    int opening_dice = 0;
    int repair_percent = 0;
    int pace_percent = 0;
    int cost = 0;
};

/// A card's place in `DiscoveryRules::cards`.
enum class CardId : std::uint8_t {};
inline constexpr std::size_t max_cards = 64;

struct Card {
    enum class Kind : std::uint8_t { doctrine, module, spell };

    std::string key;
    std::string name;
    Kind kind = Kind::doctrine;
    /// For a module.
    Fitting fitting;
    /// For a doctrine.
    Effect effect{};
    /// For a spell, with its price and how long it lasts.
    Spell spell{};
    int aether = 0;
    int turns = 0;
    /// The strength of a doctrine or spell.
    int amount = 0;
};
inline constexpr std::array<std::string_view, 3> card_kind_names{"doctrine", "module", "spell"};

struct DiscoveryRules {
    bool enabled = false;
    std::vector<Card> cards;
    int offered = 0;
    int turns_to_choose = 0;
    int points_a_turn = 0;
    int points_behind_percent = 0;
    int most_points_a_turn = 0;
    int output_behind_percent = 0;

    const Card& operator[](CardId card) const { return cards[static_cast<std::size_t>(card)]; }
};

/// A people's place in `PeopleRules::all`.
enum class PeopleId : std::uint8_t {};

struct People {
    std::string key;
    std::string name;
    std::string story;
    Effect effect{};
    int amount = 0;
    /// Offered to no one else.
    std::optional<CardId> module;
};

struct PeopleRules {
    bool enabled = false;
    std::vector<People> all;

    const People& operator[](PeopleId people) const { return all[static_cast<std::size_t>(people)]; }
};

inline constexpr std::size_t max_slots = 8;

struct Hull {
    std::string key;
    std::string name;
    int slots = 0;
    Fitting fitting;
    int module_cost_percent = 100;
};

struct DesignRules {
    bool enabled = false;
    int limit = 0;
    std::vector<Hull> hulls;
    /// By defence dice, whose most it also sets.
    std::vector<int> hit_costs;
    int points_a_ton = 0;
    int missing_ton_cost = 0;
};

struct VeilRules {
    bool enabled = false;
    int speed_percent = 100;
    int scan = 0;
    int shortest_flight = 1;
    int aether = 0;
    PlainShips guard;
};

struct SpellRules {
    bool enabled = false;
    int home_aether = 0;
    int most_aether = 0;
};

struct BeaconRules {
    bool enabled = false;
    int first_turn = 0;
    int turns = 0;
    /// Both by the number of gates, from 2. The last serves for any more.
    std::vector<int> bright_turn;
    std::vector<int> needed;
    int experience = 0;
    PlainShips guard;
};

struct RelayRules {
    bool enabled = false;
    int speed_percent = 100;
};

struct FewSidesRules {
    bool enabled = false;
    /// By the number of sides, from 2.
    std::vector<int> victory_percent;
};

}  // namespace brawl
