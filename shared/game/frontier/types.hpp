#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "shared/game/frontier/sections.hpp"
#include "shared/game/geometry.hpp"

// What the optional systems add to states, views and orders. All of it stays empty while its system is off.
namespace brawl {

/// Which ships may use the ore reserve.
enum class OreUse : std::uint8_t { any, attack, defence, save };

/// The market as it cleared last turn.
struct Market {
    int price = 0;
    int bought = 0;
    int sold = 0;

    bool operator==(const Market&) const = default;
};

/// A defence to build: a sentry at `place`, the others at `star`.
struct Build {
    Defence kind = Defence::sentry;
    StarId star{};
    Point place;

    bool operator==(const Build&) const = default;
};

struct Construction {
    Build build;
    /// It is finished in this turn's production, in time for that turn's combat.
    Turn ready = 0;

    bool operator==(const Construction&) const = default;
};

struct SentryView {
    SentryId id{};
    SeatId owner{};
    Point place;

    bool operator==(const SentryView&) const = default;
};

/// Each level includes those before it.
enum class PactLevel : std::uint8_t { none, truce, trade, alliance };
inline constexpr std::array<std::string_view, 4> pact_names{"none", "truce", "trade", "alliance"};

/// Pacts are public.
struct Pact {
    SeatId first{};
    SeatId second{};
    PactLevel level = PactLevel::none;
    /// The last turn that it holds, once a side has given notice; otherwise 0.
    Turn ends = 0;

    bool joins(SeatId a, SeatId b) const { return (first == a && second == b) || (first == b && second == a); }
    bool operator==(const Pact&) const = default;
};

/// Known to its two sides alone. `to` accepts by proposing the same level back, up to turn `lapses`.
struct Offer {
    SeatId from{};
    SeatId to{};
    PactLevel level = PactLevel::none;
    Turn lapses = 0;

    bool operator==(const Offer&) const = default;
};

struct Scrap {
    StarId star{};
    Ships ships;

    bool operator==(const Scrap&) const = default;
};

/// A level above the present one offers or accepts it. `none` declines any offer and gives notice on any pact.
struct Proposal {
    SeatId to{};
    PactLevel level = PactLevel::none;

    bool operator==(const Proposal&) const = default;
};

struct Gift {
    SeatId to{};
    int gold = 0;
    int tons = 0;

    bool operator==(const Gift&) const = default;
};

struct FrontierOrders {
    /// Tons to buy, or to sell if negative. A buyer gets as many as its gold covers at the clearing price.
    int trade_tons = 0;
    std::optional<OreUse> ore_use;
    std::vector<Build> builds;
    /// Found sentries to destroy.
    std::vector<SentryId> strikes;
    std::vector<Scrap> scraps;
    /// One step for each unspent level. It applies from the next turn.
    std::vector<Branch> research;
    /// Replaces the queue of stars to terraform, one step for each entry.
    std::optional<std::vector<StarId>> terraform_queue;
    /// Mines, purple or better, to turn into shipyards.
    std::vector<StarId> conversions;
    std::vector<Proposal> proposals;
    std::vector<Gift> gifts;

    bool operator==(const FrontierOrders&) const = default;
};

}  // namespace brawl
