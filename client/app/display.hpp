#pragma once

#include <memory>

#include "shared/game/units.hpp"

namespace brawl::client {

/// Connects to the X server, where SFML would abort if there were none. Hold the result while the window is open.
/// If that server goes away later, the program ends at once with one line.
Result<std::shared_ptr<void>> open_display();

}  // namespace brawl::client
