#pragma once

#include <optional>
#include <string>

#include "shared/game/units.hpp"

namespace brawl::client {

/// A place and a turn of a finished game that is worth a second look, and why.
struct Moment {
    enum class Kind : std::uint8_t { swing, attack, help, idle };

    Kind kind = Kind::swing;
    /// The turn to open the replay at, while it was being planned.
    Turn turn = 0;
    std::optional<StarId> star;
    /// Whose view shows it; nothing for the one without fog.
    std::optional<SeatId> eyes;
    std::string title;
    std::string detail;
};

}  // namespace brawl::client
