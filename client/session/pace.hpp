#pragma once

#include <cstdint>
#include <optional>

#include "client/session/words/dates.hpp"

namespace brawl::client {

/// When a game's turns end. Times of day are those of this computer's clock.
struct Pace {
    struct QuietHours {
        std::chrono::minutes from{};
        std::chrono::minutes until{};

        /// Both ends lie outside them.
        bool hold(std::chrono::minutes time) const;
        bool operator==(const QuietHours&) const = default;
    };

    bool over_days = false;
    /// Counts unless there is a daily deadline. With 0, a turn waits for everyone.
    std::uint32_t turn_seconds = 0;
    std::optional<std::chrono::minutes> daily_at;
    std::optional<QuietHours> quiet;

    bool operator==(const Pace&) const = default;
};

/// What a game gets when its host has chosen no more than tonight or over days.
Pace usual_pace(bool over_days);

}  // namespace brawl::client
