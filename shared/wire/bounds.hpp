#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>

#include "shared/game/geometry.hpp"
#include "shared/game/map.hpp"
#include "shared/game/odyssey/designs.hpp"
#include "shared/game/ruleset.hpp"

namespace brawl::wire {

struct BadMessage : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Throws a `BadMessage` unless `holds`.
inline void require(bool holds, const char* what) {
    if (!holds) throw BadMessage(std::string(what) + " is out of bounds");
}

/// Runs a decoder, and turns a `BadMessage` into a refusal that starts with `subject`.
template <class Decoder>
auto decoding(std::string_view subject, Decoder decoder) -> Result<decltype(decoder())> {
    try {
        return decoder();
    } catch (const BadMessage& error) {
        return std::unexpected(std::string(subject) + ": " + error.what());
    }
}

/// Turns a message's numbers into the game's, and throws for any that this game cannot have.
struct Bounds {
    /// Null for orders, which are checked against the ruleset later.
    const Ruleset* rules = nullptr;
    std::uint32_t stars = max_stars;
    std::uint32_t seats = max_seats;

    static int number(std::int64_t value, std::int64_t most, const char* what) {
        require(value >= 0 && value <= most, what);
        return static_cast<int>(value);
    }
    /// Small enough that adding up one of each ship type cannot overflow.
    static int count(std::int64_t value) { return number(value, 200'000'000, "a count"); }
    static int percent(std::uint32_t value) { return number(value, 100, "a percentage"); }
    static Turn turn(std::uint32_t value) { return number(value, 100'000, "a turn"); }
    /// Above all the gold that a game can mint which `check_setup` accepts: about 10^18 thousandths.
    static std::int64_t amount(std::uint64_t value) {
        require(value < std::uint64_t{1} << 61, "an amount");
        return static_cast<std::int64_t>(value);
    }
    static Point point(std::int32_t x, std::int32_t y) {
        // The Veil lies beyond the widest map.
        constexpr Length furthest = (max_map_side + 100) * one_square;
        require(x >= -furthest && x <= furthest && y >= -furthest && y <= furthest, "a place");
        return {x, y};
    }
    template <class Enum>
    static Enum choice(int value, Enum last) {
        return static_cast<Enum>(number(value, static_cast<int>(last), "a choice"));
    }

    StarId star(std::uint32_t value) const {
        require(value < stars, "a star id");
        return static_cast<StarId>(value);
    }
    SeatId seat(std::uint32_t value) const {
        require(value < seats, "a seat number");
        return static_cast<SeatId>(value);
    }
    std::optional<StarId> star_if(bool present, std::uint32_t value) const {
        return present ? std::optional(star(value)) : std::nullopt;
    }
    std::optional<SeatId> seat_if(bool present, std::uint32_t value) const {
        return present ? std::optional(seat(value)) : std::nullopt;
    }

    std::size_t ship_types() const { return rules == nullptr ? max_ship_types : most_ship_types(*rules); }

    template <class Counts>
    Ships ships(const Counts& counts) const {
        require(std::cmp_less_equal(counts.size(), ship_types()), "a ship type");
        Ships result;
        for (int type = 0; type < counts.size(); ++type) result[type] = count(counts[type]);
        return result;
    }
};

}  // namespace brawl::wire
