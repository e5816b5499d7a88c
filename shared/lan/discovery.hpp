#pragma once

#include <cstdlib>

namespace brawl::lan {

/// With `BRAWL_NO_DISCOVERY` set, nothing looks for a router or for games, and nothing listens for those who do.
inline bool discovery_is_off() {
    const char* value = std::getenv("BRAWL_NO_DISCOVERY");
    return value != nullptr && *value != '\0';
}

}  // namespace brawl::lan
