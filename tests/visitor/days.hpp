#pragma once

#include "shared/wire/schedule.hpp"
#include "tests/visitor/visitor.hpp"

// Requests and dates for games over days.
namespace brawl::test {

/// Midnight, UTC, at the start of a Monday. On the Sunday after it, the clocks of `daily_at` go forward.
inline constexpr wire::Date monday = std::chrono::sys_days(std::chrono::year(2027) / 3 / 22);

Settings timer_of(std::chrono::seconds time);
/// By a clock that is an hour ahead of UTC, and two from that Sunday. It is quiet from 23:00 to 08:00.
Settings daily_at(std::chrono::hours time);
Settings kind_of_game(bool over_days);

/// 1970 stands for being back.
Request away_until(wire::Date date);
Request play_on(std::uint32_t turn);
Request share_view(std::uint64_t player, bool share = true);
Request accept_view();
Request leave_for_good();

/// As this player's list shows it now. Throws if it is not there.
v1::GameSummary listed(Visitor& reader, std::uint64_t game);

}  // namespace brawl::test
