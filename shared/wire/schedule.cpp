#include "shared/wire/schedule.hpp"

#include <fmt/chrono.h>

#include <algorithm>

#include "shared/game/refusal.hpp"

namespace brawl::wire {
namespace {

using std::chrono::days;
using std::chrono::hours;
using std::chrono::minutes;
using std::chrono::seconds;

constexpr std::uint32_t minutes_a_day = 24 * 60;
constexpr int max_clock_changes = 100;
constexpr int max_minutes_east = 15 * 60;
constexpr days least_between_clock_changes{7};
/// Under a day, so that a turn which begins at one deadline ends at the next, even when the clocks go forward.
constexpr hours shortest_daily_turn{20};
/// However long a turn is, this much of it lies outside quiet hours; a shorter one lies outside them whole.
constexpr hours waking_time_of_a_turn{8};
constexpr hours time_to_get_up{1};

int local_minutes_east(Date date) {
    const std::tm local = fmt::localtime(static_cast<std::time_t>(seconds_of(date)));
    const std::chrono::sys_days day = std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
    const Date shown = day + hours(local.tm_hour) + minutes(local.tm_min) + seconds(local.tm_sec);
    return static_cast<int>(std::chrono::round<minutes>(shown - date).count());
}

minutes offset_at(const v1::TimeZone& zone, Date date) {
    int east = zone.minutes_east();
    for (const auto& change : zone.changes()) {
        if (date_of(change.at()) <= date) east = change.minutes_east();
    }
    return minutes(east);
}

/// `shown` is what the zone's clock shows.
Date moment_of(const v1::TimeZone& zone, Date shown) {
    const minutes before = offset_at(zone, shown - days(1));
    const minutes after = offset_at(zone, shown + days(1));
    const bool only_after = offset_at(zone, shown - before) != before && offset_at(zone, shown - after) == after;
    return shown - (only_after ? after : before);
}

std::uint32_t minutes_between(std::uint32_t from, std::uint32_t until) {
    return (until + minutes_a_day - from) % minutes_a_day;
}

Result<v1::TimeZone> checked_zone(const v1::TimeZone& given) {
    const auto is_offset = [](int east) { return east >= -max_minutes_east && east <= max_minutes_east; };
    bool sound = is_offset(given.minutes_east()) && given.changes_size() <= max_clock_changes;
    v1::TimeZone zone;
    zone.set_minutes_east(given.minutes_east());
    Date last{};
    for (const auto& change : given.changes()) {
        const Date at = date_of(change.at());
        sound = sound && is_offset(change.minutes_east()) && at >= last + least_between_clock_changes &&
                at < Date(std::chrono::years(1000));
        if (!sound) break;
        last = at;
        auto& copy = *zone.add_changes();
        copy.set_at(change.at());
        copy.set_minutes_east(change.minutes_east());
    }
    if (!sound) return refuse("The schedule's time zone is not one that a real clock has.");
    return zone;
}

Date after_waking_time(const v1::Schedule& schedule, Date from, seconds time) {
    for (;;) {
        const auto quiet = next_quiet_hours(schedule, from);
        if (!quiet || from + time <= quiet->from) return from + time;
        time -= std::max(quiet->from - from, seconds{});
        from = quiet->until;
    }
}

Date deadline_in(const v1::Schedule& schedule, Date now, seconds time) {
    const Date due =
        std::max(now + time, after_waking_time(schedule, now, std::min<seconds>(time, waking_time_of_a_turn)));
    const auto quiet = next_quiet_hours(schedule, due);
    return quiet && quiet->from < due ? quiet->until + time_to_get_up : due;
}

Date daily_deadline_in(const v1::Schedule& schedule, Date now, seconds at_least) {
    return next_time_of_day(schedule.zone(), minutes(schedule.daily_at()), now + at_least - seconds(1));
}

}  // namespace

v1::TimeZone local_time_zone(Date now) {
    v1::TimeZone zone;
    int east = local_minutes_east(now);
    zone.set_minutes_east(east);
    for (Date from = now; from < now + std::chrono::years(10); from += least_between_clock_changes) {
        Date until = from + least_between_clock_changes;
        if (local_minutes_east(until) == east) continue;
        while (until - from > seconds(1)) {
            const Date middle = from + (until - from) / 2;
            (local_minutes_east(middle) == east ? from : until) = middle;
        }
        from = until;
        east = local_minutes_east(from);
        auto& change = *zone.add_changes();
        change.set_at(seconds_of(from));
        change.set_minutes_east(east);
    }
    return zone;
}

Result<v1::Schedule> checked_schedule(const v1::Schedule& given) {
    auto zone = checked_zone(given.zone());
    if (!zone) return std::unexpected(zone.error());
    const v1::QuietHours& quiet = given.quiet();
    if (std::max({given.daily_at(), quiet.from(), quiet.until()}) >= minutes_a_day) {
        return refuse("A time of day runs from 0 to {} minutes after midnight.", minutes_a_day - 1);
    }
    v1::Schedule schedule;
    *schedule.mutable_zone() = std::move(*zone);
    if (given.has_daily_at()) schedule.set_daily_at(given.daily_at());
    if (!given.has_quiet()) return schedule;

    const minutes length(minutes_between(quiet.from(), quiet.until()));
    if (length < hours(1) || length > hours(16)) return refuse("Quiet hours last from 1 to 16 hours.");
    const minutes into_quiet(minutes_between(quiet.from(), given.daily_at()));
    if (given.has_daily_at() && into_quiet > minutes{} && into_quiet < length) {
        return refuse("The daily deadline falls in the quiet hours. Move one of them.");
    }
    schedule.mutable_quiet()->set_from(quiet.from());
    schedule.mutable_quiet()->set_until(quiet.until());
    return schedule;
}

Date next_time_of_day(const v1::TimeZone& zone, minutes time, Date after) {
    for (Date day = std::chrono::floor<days>(after) - days(2);; day += days(1)) {
        if (const Date moment = moment_of(zone, day + time); moment > after) return moment;
    }
}

std::optional<Period> next_quiet_hours(const v1::Schedule& schedule, Date now) {
    if (!schedule.has_quiet()) return std::nullopt;
    const v1::QuietHours& quiet = schedule.quiet();
    const minutes length(minutes_between(quiet.from(), quiet.until()));
    for (Date day = std::chrono::floor<days>(now) - days(3);; day += days(1)) {
        const Date shown = day + minutes(quiet.from());
        const Date until = moment_of(schedule.zone(), shown + length);
        if (until > now) return Period{std::min(moment_of(schedule.zone(), shown), until), until};
    }
}

Date after_quiet_hours(const v1::Schedule& schedule, Date now) {
    const auto quiet = next_quiet_hours(schedule, now);
    return quiet && quiet->from <= now ? quiet->until : now;
}

Date deadline_of_new_turn(const v1::GameSettings& settings, Date now) {
    const v1::Schedule& schedule = settings.schedule();
    return schedule.has_daily_at() ? daily_deadline_in(schedule, now, shortest_daily_turn)
                                   : deadline_in(schedule, now, seconds(settings.turn_seconds()));
}

Date deadline_after_break(const v1::GameSettings& settings, Date now, seconds left, Date due) {
    const v1::Schedule& schedule = settings.schedule();
    // A deadline is a promise that players have planned around, so it stays unless a quarter of their time has gone.
    if (schedule.has_daily_at()) {
        return due - now >= left * 3 / 4
                   ? due
                   : daily_deadline_in(schedule, now, std::min<seconds>(left, shortest_daily_turn));
    }
    if (!schedule.has_quiet()) return now + left;
    // Quiet hours may have lengthened the turn already, and must not do so twice.
    seconds waking = left;
    for (Date from = due - left; from < due;) {
        const Period quiet = *next_quiet_hours(schedule, from);
        waking -= std::max(std::min(quiet.until, due) - std::max(quiet.from, from), seconds{});
        from = quiet.until;
    }
    return after_waking_time(schedule, now, std::max(waking, seconds(1)));
}

}  // namespace brawl::wire
