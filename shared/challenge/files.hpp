#pragma once

#include "shared/game/embedded.hpp"

namespace brawl {

/// Those in `built_in/`, by name.
std::span<const EmbeddedFile> challenge_files();

}  // namespace brawl
