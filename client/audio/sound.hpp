#pragma once

#include <cstdint>

namespace brawl::client {

enum class Sound : std::uint8_t {
    click,
    select,
    order,
    undo,
    refused,
    end_turn,
    new_turn,
    alert,
    tick,
    shot,
    shield,
    explosion,
    captured,
    lost,
    level_up,
    chat,
    ping,
    victory,
    defeat,
};

}  // namespace brawl::client
