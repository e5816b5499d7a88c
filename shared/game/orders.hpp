#pragma once

#include <optional>
#include <vector>

#include "shared/game/frontier/types.hpp"
#include "shared/game/odyssey/types.hpp"
#include "shared/game/ships.hpp"

namespace brawl {

/// A shipyard's output in whole percent. Defence gets the rest.
struct Split {
    int attack = 0;
    int gold = 0;

    int defence() const { return 100 - attack - gold; }
    bool operator==(const Split&) const = default;
};

/// Where a star's idle ships go.
struct Rally {
    enum class Mode : std::uint8_t { empire, own, stay };

    Mode mode = Mode::empire;
    /// Only for `own`.
    StarId target{};
    /// Idle ships stay while the star would be left with fewer ships than this.
    int keep = 0;

    bool operator==(const Rally&) const = default;
};

struct Move {
    StarId from{};
    StarId to{};
    Ships ships;
    /// Turns to wait. Above 0 it becomes a standing order, and its ships guard the star until then.
    int delay = 0;
    /// The fleet falls back once it has lost this share of its ships. 0 fights to the end.
    int retreat_percent = 0;

    bool operator==(const Move&) const = default;
};

/// A delayed move that the game keeps. It shrinks if its ships die, and is dropped if it is illegal when due.
struct StandingOrder {
    StandingId id{};
    Turn launch = 0;
    /// Its `delay` is 0.
    Move move;

    bool operator==(const StandingOrder&) const = default;
};

struct SplitOrder {
    StarId star{};
    Split split;

    bool operator==(const SplitOrder&) const = default;
};

struct RallyOrder {
    StarId star{};
    Rally rally;

    bool operator==(const RallyOrder&) const = default;
};

struct EmpireRallyOrder {
    /// Nothing clears the rally point.
    std::optional<StarId> target;

    bool operator==(const EmpireRallyOrder&) const = default;
};

/// All that one seat does in one turn. Empty orders pass the turn.
struct Orders {
    std::vector<Move> moves;
    std::vector<StandingId> cancelled;
    std::vector<SplitOrder> splits;
    std::vector<RallyOrder> rallies;
    std::optional<EmpireRallyOrder> empire_rally;
    bool buy_garrisons = false;
    /// Leaves the game: the seat's stars turn neutral and its fleets disband.
    bool resign = false;
    FrontierOrders frontier;
    OdysseyOrders odyssey;
    /// True offers to concede to the leading side, or from that side, accepts. False takes either back.
    std::optional<bool> concede;

    bool operator==(const Orders&) const = default;
};

inline constexpr std::size_t max_moves = 4000;
inline constexpr int max_delay = 50;
inline constexpr int max_keep = 9999;

}  // namespace brawl
