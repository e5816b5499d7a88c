#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/game/units.hpp"

// What a seat knows of the others beyond its view. proto/rivals.proto explains each field.
namespace brawl::client {

struct Contact {
    SeatId seat{};
    Turn turn = 0;
    std::optional<StarId> star;
};

struct Attitude {
    struct Reason {
        std::string text;
        int points = 0;
    };

    SeatId seat{};
    int score = 0;
    std::vector<Reason> reasons;
};

/// Why an AI seat has spoken.
enum class Remark : std::uint8_t { none, banter, answer };

}  // namespace brawl::client
