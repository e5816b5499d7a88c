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

Pace pace_of(const v1::GameSettings& settings, Date now) {
    Pace pace{.over_days = settings.over_days(), .turn_seconds = settings.turn_seconds()};
    const auto schedule = wire::checked_schedule(settings.schedule());
    if (!pace.over_days || !schedule) return pace;
    if (schedule->has_daily_at()) {
        pace.turn_seconds = 0;
        pace.daily_at = local_time_of_day(
            wire::next_time_of_day(schedule->zone(), std::chrono::minutes{schedule->daily_at()}, now));
    }
    if (const auto quiet = wire::next_quiet_hours(*schedule, now)) {
        pace.quiet = Pace::QuietHours{local_time_of_day(quiet->from), local_time_of_day(quiet->until)};
    }
    return pace;
}

void write_pace(const Pace& pace, Date now, v1::ChangeSettings& message) {
    message.set_over_days(pace.over_days);
    if (!pace.daily_at) message.set_turn_seconds(pace.turn_seconds);
    if (!pace.over_days) return;
    v1::Schedule& schedule = *message.mutable_schedule();
    *schedule.mutable_zone() = wire::local_time_zone(now);
    if (pace.daily_at) schedule.set_daily_at(pace.daily_at->count());
    if (!pace.quiet) return;
    schedule.mutable_quiet()->set_from(pace.quiet->from.count());
    schedule.mutable_quiet()->set_until(pace.quiet->until.count());
}

}  // namespace brawl::client
