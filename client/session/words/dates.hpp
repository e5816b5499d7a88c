#pragma once

#include <chrono>
#include <string>

// Dates and times of day on this computer's clock.
namespace brawl::client {

using Date = std::chrono::sys_seconds;

Date date_now();
std::chrono::minutes local_time_of_day(Date date);
/// The midnight that begins the day so many days after this date's.
Date start_of_day(Date date, int days_later = 0);

/// "08:30".
std::string time_text(std::chrono::minutes time_of_day);
/// "today", "yesterday", "tomorrow", "Fri 8 Jan".
std::string day_text(Date date, Date now);
/// "tomorrow at 20:00".
std::string date_text(Date date, Date now);

}  // namespace brawl::client
