#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/game/geometry.hpp"
#include "shared/game/ruleset.hpp"
#include "shared/game/space.hpp"

namespace brawl {

struct MapStar {
    std::string name;
    Point position;
    Colour colour = Colour::white;
    /// The seat that starts here.
    std::optional<SeatId> home;
    /// A ruleset without the system ignores a mark, and one with it deals its own where the map has none.
    Landmark landmark = Landmark::none;
    Find find = Find::none;

    bool operator==(const MapStar&) const = default;
};

/// A galaxy before play: drawn from a seed, or made by a player.
struct Map {
    std::string name;
    std::string description;
    Outline outline;
    std::vector<MapStar> stars;
    std::vector<Nebula> nebulae;

    /// The number of homes.
    int seats() const;
    /// Whether it has a gate, a lair, a find or a nebula.
    bool has_marks() const;
    bool operator==(const Map&) const = default;
};

inline constexpr std::size_t max_map_bytes = 256 * 1024;
inline constexpr std::size_t max_map_draft_bytes = 4 * max_map_bytes;
inline constexpr int max_map_side = 1000;
inline constexpr std::size_t max_nebulae = 64;
inline constexpr int max_nebula_radius = 100;
inline constexpr std::size_t max_star_name = 24;

/// Reads the TOML form. An error reads "SOURCE:LINE: KEY: cause". `map_faults` says whether the map can be played.
Result<Map> parse_map(std::string_view text, std::string_view source = "map");
/// The same for an editor's work in progress, which may have stars beyond the edge and names that are not yet fit.
Result<Map> parse_map_draft(std::string_view text, std::string_view source);
std::string to_toml(const Map& map);
/// A built-in map or the path of a file. Only for what the user of this program typed.
Result<Map> load_map(const std::string& name_or_path);

struct MapFault {
    /// Its place in `Map::stars`, where one star is at fault.
    std::optional<std::size_t> star;
    std::string cause;
};

/// What stops a map from being played, at most one fault a star: homes, names, outline, spacing and reach.
std::vector<MapFault> map_faults(const Ruleset& rules, const Map& map);

/// What a seat's start is worth.
struct HomeProspects {
    SeatId seat{};
    int stars_in_range = 0;
    /// The stars nearest this home, and their production; a tie is shared.
    double stars = 0;
    double production = 0;
    /// Turns of flight to the nearest other home at starting speed.
    int turns_to_rival = 0;
};

struct Fairness {
    std::vector<HomeProspects> homes;
    /// The poorest home's production over the richest's: 1 is even.
    double balance = 1;
};

Fairness fairness_of(const Ruleset& rules, const Map& map);

}  // namespace brawl
