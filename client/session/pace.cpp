#include "client/session/pace.hpp"

namespace brawl::client {

bool Pace::QuietHours::hold(std::chrono::minutes time) const {
    return from < until ? from < time && time < until : from < time || time < until;
}

Pace usual_pace(bool over_days) {
    if (!over_days) return {};
    return {.over_days = true,
            .daily_at = std::chrono::hours{21},
            .quiet = Pace::QuietHours{std::chrono::hours{23}, std::chrono::hours{8}}};
}

void PaceMemory::note(const Pace& pace) {
    (pace.over_days ? days_ : evening_) = pace;
    daily_at_ = pace.daily_at.value_or(daily_at_);
    if (pace.over_days && !pace.daily_at && pace.turn_seconds > 0) turn_seconds_ = pace.turn_seconds;
}

}  // namespace brawl::client
