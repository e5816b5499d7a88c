#pragma once

#include <optional>
#include <vector>

#include "shared/game/view.hpp"

namespace brawl::client {

/// At most one kind of thing is selected. Several stars are all the seat's own.
struct Selection {
    std::vector<StarId> stars;
    /// As last seen, so that its panel can say what became of it.
    std::optional<FleetView> fleet;
    std::optional<SentryId> sentry;
    /// A place in `Planner::moves`.
    std::optional<std::size_t> move;
    /// Stars are being added by keyboard, so the cursor moves without taking the selection along.
    bool gathering = false;

    bool empty() const { return stars.empty() && !fleet && !sentry && !move; }
};

/// What the next click on the map, or the confirm key, does.
enum class Tool : std::uint8_t { select, send, rally, sentry, ping, cast };

/// Where the arrow keys are.
struct Cursor {
    std::optional<StarId> star;
    /// It leaves the star only to place a sentry or a ping.
    Point place;
    /// Whether the keys moved more lately than the pointer.
    bool leads = false;
};

/// What lies under the pointer. At most one of `star`, `fleet`, `sentry` and `move` is set.
struct PointerTarget {
    /// Nothing while it is over a panel or outside the window.
    std::optional<Point> place;
    std::optional<StarId> star;
    /// The star that an aim would find, which reaches a little further.
    std::optional<StarId> nearest_star;
    std::optional<FleetId> fleet;
    std::optional<SentryId> sentry;
    std::optional<std::size_t> move;
    /// Shift or Ctrl is held.
    bool adds = false;
    /// Alt is held.
    bool pings = false;

    /// A star's name stands for it, unless the aim finds another.
    std::optional<StarId> aimed() const { return nearest_star ? nearest_star : star; }
};

/// What the left button is doing. It is `undecided` until the pointer moves or the button comes up.
enum class Drag : std::uint8_t { none, undecided, aim, box, pan };

enum class GameDialog : std::uint8_t { none, empire, research, market, rivals, lore, designer };

/// Who has the keyboard. Only on the `map` and in the `panels` are keys commands.
enum class KeyboardFocus : std::uint8_t { map, panels, dialog, battle, chat };

}  // namespace brawl::client
