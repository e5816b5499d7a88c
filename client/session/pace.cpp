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

}  // namespace brawl::client
