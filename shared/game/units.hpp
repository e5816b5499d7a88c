#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <expected>
#include <span>
#include <string>
#include <utility>

namespace brawl {

/// Star ids run from 0 to the star count, shuffled so that an id says nothing about a place.
enum class StarId : std::uint16_t {};
enum class SeatId : std::uint8_t {};
/// Stays the same for the whole flight, and says nothing about other fleets.
enum class FleetId : std::uint64_t {};
enum class StandingId : std::uint32_t {};
enum class SentryId : std::uint64_t {};

template <class Enum>
constexpr std::size_t index(Enum value) {
    return static_cast<std::size_t>(std::to_underlying(value));
}

/// Turns count from 1.
using Turn = int;
/// Thousandths of a square.
using Length = int;
/// Thousandths of a production point. Gold is held the same way.
using Points = std::int64_t;
/// 120ths of a ton of Adamantine.
using Ore = std::int64_t;

inline constexpr Length one_square = 1000;
inline constexpr Points one_point = 1000;
inline constexpr Ore one_ton = 120;

/// For showing a length; no rule uses it.
template <class Real = float>
constexpr Real in_squares(Length length) {
    return static_cast<Real>(length) / one_square;
}

inline constexpr int min_seats = 2;
inline constexpr int max_seats = 16;
inline constexpr int max_stars = 2000;

/// The ids of the first `count` seats.
inline std::span<const SeatId> first_seats(std::size_t count) {
    static constexpr auto ids = [] {
        std::array<SeatId, max_seats> all{};
        for (std::size_t seat = 0; seat < all.size(); ++seat) all[seat] = static_cast<SeatId>(seat);
        return all;
    }();
    return std::span(ids).first(count);
}

/// A set of seats, one bit each.
struct SeatSet {
    std::uint16_t bits = 0;

    static constexpr SeatSet of(SeatId seat) { return {static_cast<std::uint16_t>(1U << index(seat))}; }

    constexpr bool contains(SeatId seat) const { return (bits >> index(seat) & 1U) != 0; }
    constexpr bool meets(SeatSet other) const { return (bits & other.bits) != 0; }
    constexpr bool empty() const { return bits == 0; }
    constexpr void add(SeatId seat) { bits |= 1U << index(seat); }
    constexpr void add(SeatSet other) { bits |= other.bits; }
    constexpr void remove(SeatId seat) { bits &= ~(1U << index(seat)); }
    bool operator==(const SeatSet&) const = default;
};

/// A value, or the reason there is none as one line that a user can act on.
template <class T = void>
using Result = std::expected<T, std::string>;

}  // namespace brawl
