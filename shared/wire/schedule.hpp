#pragma once

#include <chrono>
#include <optional>

#include "proto/lobby.pb.h"
#include "shared/game/units.hpp"

// The calendar of a game over days. A schedule carries its own time zone, so the server and every player work out the
// same moments from it.
namespace brawl::wire {

using Date = std::chrono::sys_seconds;

inline Date date_of(std::int64_t seconds_since_1970) {
    return Date(std::chrono::seconds(seconds_since_1970));
}

inline std::int64_t seconds_of(Date date) {
    return date.time_since_epoch().count();
}

/// This machine's clock, with its changes over the ten years from `now`.
v1::TimeZone local_time_zone(Date now);

/// The schedule with nothing but the fields that this release knows, or what is wrong with it.
Result<v1::Schedule> checked_schedule(const v1::Schedule& schedule);

/// The first moment after `after` at which the zone's clock reaches this time, once a day. A time that a clock change
/// skips comes that much later, and one that it repeats counts the first time.
Date next_time_of_day(const v1::TimeZone& zone, std::chrono::minutes time, Date after);

struct Period {
    Date from;
    Date until;
};

/// The quiet hours that hold `now`, or else the next ones.
std::optional<Period> next_quiet_hours(const v1::Schedule& schedule, Date now);
/// `now`, or the end of the quiet hours that hold it.
Date after_quiet_hours(const v1::Schedule& schedule, Date now);

/// When a turn that begins `now` ends. The settings must have a timer.
Date deadline_of_new_turn(const v1::GameSettings& settings, Date now);

/// When a turn ends whose timer goes on `now` after a pause or downtime. It had `left` to run, and was to end at `due`.
Date deadline_after_break(const v1::GameSettings& settings, Date now, std::chrono::seconds left, Date due);

}  // namespace brawl::wire
