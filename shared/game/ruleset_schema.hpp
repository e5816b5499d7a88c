#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <type_traits>

#include "shared/game/ruleset.hpp"
#include "shared/game/text.hpp"
#include "shared/game/toml_reader.hpp"

// Every key of a ruleset file with its limits, stated once for reading (`TomlReader`) and writing (`TomlWriter`).
namespace brawl::schema {

inline constexpr int max_cost = 1'000'000;
inline constexpr int max_dice = 12;
inline constexpr int max_reach = 100;
inline constexpr int max_listed_ships = 1000;
inline constexpr int max_terraforming = 4;
inline constexpr std::size_t max_name = 32;
inline constexpr std::size_t max_steps = 32;
inline constexpr std::string_view fortress_key = "fortress";

template <class Io>
constexpr bool reading = std::is_same_v<Io, TomlReader>;

inline bool is_plain_key(const std::string& key) {
    return !key.empty() && key.size() <= max_name &&
           key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
}

template <class Io>
void galaxy(const Io& io, Ruleset& rules) {
    GalaxyRules& galaxy = rules.galaxy;
    io.choice("layout", galaxy.layout, layout_names);
    io.number("stars_per_seat", galaxy.stars_per_seat, 5, max_stars / min_seats);
    io.require(galaxy.stars_per_seat % colour_names.size() == 0, "stars_per_seat", "must be a multiple of 5");
    io.number("sector_side", galaxy.sector_side, 10, 300);
    io.number("outer_margin", galaxy.outer_margin, 0, galaxy.sector_side / 2);
    io.number("inner_margin", galaxy.inner_margin, 0, galaxy.sector_side / 2);
    io.number("home_depth", galaxy.home_depth, galaxy.outer_margin, galaxy.sector_side - galaxy.inner_margin);
    io.number("rim_margin", galaxy.rim_margin, 0, galaxy.sector_side / 2);
    io.number("home_radius_min_percent", galaxy.home_radius_min_percent, 10, 100);
    io.number("home_radius_max_percent", galaxy.home_radius_max_percent, galaxy.home_radius_min_percent, 100);
    io.number("star_spacing", galaxy.star_spacing, 1, max_reach);
    io.number("placing_tries", galaxy.placing_tries, 1, 1000);
    io.number("home_neighbours", galaxy.home_neighbours, 0, 10);
    io.number("scan", rules.scan, 1, max_reach);
}

template <class Io>
void stars(const Io& io, Ruleset& rules) {
    for (std::size_t colour = 0; colour < colour_names.size(); ++colour) {
        const Io star = io.table(colour_names[colour]);
        ColourRules& figures = rules.colours[colour];
        star.number("production", figures.production, 0, 10'000);
        star.choice("job", figures.job, std::array<std::string_view, 2>{"shipyard", "mine"});
        star.number("split", figures.split, 0, 100);
        int ore = static_cast<int>(figures.ore);
        star.number("ore_120ths", ore, 0, 100 * one_ton);
        figures.ore = ore;
    }
}

template <class Io, class Ship>
void fighting_figures(const Io& io, Ship& ship) {
    io.number("attack_dice", ship.attack_dice, 0, max_dice);
    io.number("defence_dice", ship.defence_dice, 0, max_dice);
    io.number("hits", ship.hits, 1, 10);
}

/// Leaves out the fortress, which the defences section adds.
inline std::vector<std::string> keys_of(const Ruleset& rules, const std::vector<ShipTypeIndex>& types) {
    std::vector<std::string> keys;
    for (const ShipTypeIndex type : types) {
        if (type < rules.ships.size()) keys.push_back(rules.ships[type].key);
    }
    return keys;
}

template <class Io>
void ship_types(const Io& fleets, const Io& ships, Ruleset& rules) {
    std::vector<std::string> keys;
    keys.reserve(rules.ships.size());
    for (const ShipType& ship : rules.ships) keys.push_back(ship.key);
    fleets.keywords("types", keys);
    fleets.require(keys.size() < max_ship_types, "types", fmt::format("may name at most {} types", max_ship_types - 1));
    if constexpr (reading<Io>) {
        for (const std::string& key : keys) {
            fleets.require(is_plain_key(key) && key != fortress_key && std::ranges::count(keys, key) == 1, "types",
                           fmt::format("\"{}\" must be named once, in letters, digits and hyphens, and not be {}",
                                       printable(key), fortress_key));
            rules.ships.push_back({.key = key});
        }
    }
    for (ShipType& ship : rules.ships) {
        const Io io = ships.table(ship.key);
        io.text("name", ship.name, max_name);
        io.text("plural", ship.plural, max_name);
        io.choice("class", ship.ship_class, std::array<std::string_view, 2>{"attack", "defence"});
        fighting_figures(io, ship);
        io.number("cost", ship.cost, 1, max_cost);
        io.number("ore_tons", ship.ore_tons, 0, 100);
    }
    for (const ShipClass ship_class : {ShipClass::attack, ShipClass::defence}) {
        const auto plain = [&](const ShipType& ship) { return ship.ship_class == ship_class && ship.ore_tons == 0; };
        fleets.require(std::ranges::any_of(rules.ships, plain), "types", "each class needs a type that uses no ore");
    }
}

/// A table such as `{ wasp = 5, bee = 3 }`. It replaces the one that it inherits, whole.
template <class Io>
void ship_counts(const Io& parent, std::string_view key, const Ruleset& rules, Ships& ships) {
    const Io io = parent.table(key);
    if constexpr (reading<Io>) {
        for (const std::string& name : io.keys()) {
            const auto type = find_ship_type(rules, name);
            io.require(type.has_value(), name, "is not one of the ship types in fleets.types");
            io.number(name, ships[*type], 0, max_listed_ships);
        }
    } else {
        for (ShipTypeIndex type = 0; type < rules.ships.size(); ++type) {
            if (ships[type] > 0) io.number(rules.ships[type].key, ships[type], 0, max_listed_ships);
        }
    }
}

template <class Io>
void type_order(const Io& io, std::string_view key, const Ruleset& rules, std::vector<ShipTypeIndex>& order) {
    std::vector<std::string> keys = keys_of(rules, order);
    io.keywords(key, keys);
    const auto named_once = [&](const ShipType& ship) { return std::ranges::count(keys, ship.key) == 1; };
    io.require(keys.size() == rules.ships.size() && std::ranges::all_of(rules.ships, named_once), key,
               "must name each type in fleets.types once");
    order.clear();
    for (const std::string& name : keys) order.push_back(*find_ship_type(rules, name));
}

template <class Io>
void combat(const Io& io, Ruleset& rules) {
    type_order(io, "firing_order", rules, rules.firing_order);
    type_order(io, "line_order", rules, rules.line_order);
    io.number("max_rounds", rules.max_rounds, 1, 50);
    ship_counts(io, "neutral_ships", rules, rules.neutral_ships);
    io.number("neutral_to_hit", rules.neutral_to_hit, 0, 100);
}

template <class Io>
void experience(const Io& io, Ruleset& rules) {
    io.number("conquest_points", rules.conquest_points, 0, 100);
    io.number("cooldown_turns", rules.conquest_cooldown, 0, 1000);
    int below = -1;
    io.rows("levels", rules.levels, max_steps, [&](const Io& row, LevelRules& level) {
        row.number("points", level.points, 0, max_cost);
        row.require(below < 0 ? level.points == 0 : level.points > below, "points",
                    "must be 0 for the first level and rise with each level after it");
        below = level.points;
        row.number("to_hit", level.to_hit, 1, 100);
        row.number("speed", level.speed, 1, max_reach);
        row.number("range", level.range, 1, max_reach);
        row.number("terraforming", level.terraforming, 0, max_terraforming);
        row.require(std::cmp_less_equal(level.terraforming, rules.terraforming_costs.size()), "terraforming",
                    "terraforming.costs needs a cost for each step");
        row.number("fee", level.fee, 0, max_cost);
    });
    io.require(!rules.levels.empty(), "levels", "needs at least level 0");
}

template <class Io>
void victory(const Io& io, Ruleset& rules) {
    io.number("denominator", rules.victory_denominator, 1, 100);
    io.number("numerator", rules.victory_numerator, 1, rules.victory_denominator);
    io.require(rules.victory_numerator * 2 > rules.victory_denominator, "numerator",
               "the share must be over a half, or two seats could win at once");
    io.number("turn_limit", rules.turn_limit, 1, 5000);
}

template <class Io>
void core(const Io& io, Ruleset& rules) {
    io.text("name", rules.name, max_name);
    galaxy(io.table("galaxy"), rules);
    stars(io.table("stars"), rules);
    const Io fleets = io.table("fleets");
    ship_types(fleets, io.table("ships"), rules);
    ship_counts(fleets, "starting_ships", rules, rules.starting_ships);
    combat(io.table("combat"), rules);
    const Io production = io.table("production");
    production.number("stars_to_double", rules.stars_to_double, 1, 1'000'000);
    production.number("levy_percent", rules.levy_percent, 1, 100);
    const Io garrisons = io.table("garrisons");
    ship_counts(garrisons, "ships", rules, rules.garrison_ships);
    garrisons.number("cost", rules.garrison_cost, 0, max_cost);
    io.table("terraforming").numbers("costs", rules.terraforming_costs, 1, max_cost, max_terraforming);
    experience(io.table("experience"), rules);
    victory(io.table("victory"), rules);
}

}  // namespace brawl::schema
