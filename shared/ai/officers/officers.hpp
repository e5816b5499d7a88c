#pragma once

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "shared/game/view.hpp"

// Officers draft a player's routine orders. Each runs one step of the captain's planner on the player's own view, as
// it will stand under the orders given so far, and with only the ships that those leave idle.
namespace brawl::ai {

/// The most pressing first, which is the order in which they should choose their ships.
enum class Duty : std::uint8_t { defend, expand, reserves };
inline constexpr std::array all_duties{Duty::defend, Duty::expand, Duty::reserves};

/// A move that an officer proposes, and why.
struct Advice {
    enum class Reason : std::uint8_t {
        /// `subject` is the star attacked, helped or given up.
        take,
        take_together,
        help,
        escape,
        /// `subject` is the nearest star that the ships could attack from the post that they are bound for.
        advance,
        /// An order takes a star's new ships first, so those that were to rally get an order to the same place.
        rally
    };

    Move move;
    Reason reason = Reason::take;
    StarId subject{};

    bool operator==(const Advice&) const = default;
};

/// The way that some reserves took, from one star to another.
using March = std::pair<StarId, StarId>;

/// Moves to add to `given`, which must pass `check_orders` and will with them too. None needs a later order to make
/// sense: ships that must wait for others get a delay. No reserves go back along a route in `marched`.
std::vector<Advice> advise(Duty duty, const View& view, const Orders& given, std::span<const March> marched = {});

}  // namespace brawl::ai
