#include "client/session/words/dates.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <cstdint>
#include <ctime>

namespace brawl::client {
namespace {

std::tm local_calendar(Date date) {
    // A server may send any number, and some systems know no dates outside these.
    constexpr std::int64_t earliest = 200'000;
    constexpr std::int64_t latest = 30'000'000'000;
    return fmt::localtime(
        static_cast<std::time_t>(std::clamp<std::int64_t>(date.time_since_epoch().count(), earliest, latest)));
}

}  // namespace

Date date_now() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

std::chrono::minutes local_time_of_day(Date date) {
    const std::tm local = local_calendar(date);
    return std::chrono::hours{local.tm_hour} + std::chrono::minutes{local.tm_min};
}

Date start_of_day(Date date, int days_later) {
    std::tm local = local_calendar(date);
    local.tm_mday += days_later;
    local.tm_hour = local.tm_min = local.tm_sec = 0;
    local.tm_isdst = -1;
    return Date{std::chrono::seconds{std::mktime(&local)}};
}

std::string time_text(std::chrono::minutes time_of_day) {
    return fmt::format("{:02}:{:02}", time_of_day.count() / 60, time_of_day.count() % 60);
}

std::string day_text(Date date, Date now) {
    const Date day = start_of_day(date);
    if (day == start_of_day(now)) return "today";
    if (day == start_of_day(now, 1)) return "tomorrow";
    if (day == start_of_day(now, -1)) return "yesterday";
    const std::tm local = local_calendar(date);
    return fmt::format("{0:%a} {1} {0:%b}", local, local.tm_mday);
}

std::string date_text(Date date, Date now) {
    return fmt::format("{} at {}", day_text(date, now), time_text(local_time_of_day(date)));
}

}  // namespace brawl::client
