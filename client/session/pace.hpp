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

/// What a host last chose for each kind of pace, which comes back if they try another and think better of it.
class PaceMemory {
public:
    void note(const Pace& pace);

    const Pace& of_kind(bool over_days) const { return over_days ? days_ : evening_; }
    std::chrono::minutes daily_at() const { return daily_at_; }
    /// Of a turn over days.
    std::uint32_t turn_seconds() const { return turn_seconds_; }

private:
    Pace evening_ = usual_pace(false);
    Pace days_ = usual_pace(true);
    std::chrono::minutes daily_at_ = days_.daily_at.value();
    std::uint32_t turn_seconds_ = 24 * 3600;
};

}  // namespace brawl::client
