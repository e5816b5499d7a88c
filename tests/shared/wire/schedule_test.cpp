#include "shared/wire/schedule.hpp"

#include "tests/support/property.hpp"

namespace brawl::test {
namespace {

using namespace std::chrono_literals;
using std::chrono::March;
using std::chrono::October;
using std::chrono::sys_days;
using wire::Date;

constexpr Date spring = sys_days(2027y / March / 28);
constexpr Date autumn = sys_days(2027y / October / 31);

/// An hour east of UTC, and two in summer.
v1::GameSettings in_central_europe(std::chrono::seconds turn) {
    v1::GameSettings settings;
    settings.set_turn_seconds(turn.count());
    v1::TimeZone& zone = *settings.mutable_schedule()->mutable_zone();
    zone.set_minutes_east(60);
    for (const auto& [at, east] : {std::pair{spring + 1h, 120}, {autumn + 1h, 60}}) {
        auto& change = *zone.add_changes();
        change.set_at(wire::seconds_of(at));
        change.set_minutes_east(east);
    }
    return settings;
}

v1::GameSettings daily_at(std::chrono::minutes time) {
    v1::GameSettings settings = in_central_europe(24h);
    settings.mutable_schedule()->set_daily_at(time.count());
    return settings;
}

v1::GameSettings with_quiet(v1::GameSettings settings, std::chrono::minutes from, std::chrono::minutes until) {
    settings.mutable_schedule()->mutable_quiet()->set_from(from.count());
    settings.mutable_schedule()->mutable_quiet()->set_until(until.count());
    return settings;
}

TEST_CASE("A daily deadline keeps its time on the clock when the clocks change") {
    CHECK(wire::deadline_of_new_turn(daily_at(20h), spring - 5h) == spring + 18h);
    CHECK(wire::deadline_of_new_turn(daily_at(20h), autumn - 6h) == autumn + 19h);
    // 02:30 does not happen in spring, and happens twice in autumn.
    CHECK(wire::deadline_of_new_turn(daily_at(150min), spring - 22h - 30min) == spring + 90min);
    CHECK(wire::deadline_of_new_turn(daily_at(150min), autumn - 23h - 30min) == autumn + 30min);
    CHECK(wire::deadline_of_new_turn(daily_at(150min), autumn + 30min) == autumn + 25h + 30min);
}

TEST_CASE("A turn that begins shortly before the daily deadline ends at the next day's") {
    CHECK(wire::deadline_of_new_turn(daily_at(20h), spring + 15h) == spring + 24h + 18h);
}

TEST_CASE("A daily deadline moves only when downtime has eaten badly into it") {
    const Date due = spring + 18h;
    CHECK(wire::deadline_after_break(daily_at(20h), due - 9h, 10h, due) == due);
    CHECK(wire::deadline_after_break(daily_at(20h), due - 2h, 10h, due) == due + 24h);
    CHECK(wire::deadline_after_break(daily_at(20h), due + 23h, 10h, due) == due + 48h);
}

TEST_CASE("A short turn's timer stands in quiet hours, and a long one's deadline avoids them") {
    const Date ten_at_night = spring - 3h;
    CHECK(wire::deadline_of_new_turn(with_quiet(in_central_europe(4h), 23h, 8h), ten_at_night) == spring + 9h);
    CHECK(wire::deadline_of_new_turn(with_quiet(in_central_europe(24h), 23h, 8h), spring + 12h) == spring + 36h);
    CHECK(wire::deadline_of_new_turn(with_quiet(in_central_europe(24h), 23h, 8h), spring + 23h) == spring + 55h);
}

TEST_CASE("No deadline falls in quiet hours or comes early, and a short break moves none far") {
    check_property(300, [] {
        const std::chrono::minutes from(*rc::gen::inRange(0, 1440));
        const std::chrono::minutes length(*rc::gen::inRange(60, 961));
        const std::chrono::hours turn(*rc::gen::inRange(1, 169));
        const auto settings = with_quiet(in_central_europe(turn), from, (from + length) % 24h);
        const Date now = *rc::gen::element(spring, autumn) - 1min * *rc::gen::inRange(0, 5000);
        const Date due = wire::deadline_of_new_turn(settings, now);
        RC_ASSERT((due >= now + turn && due <= now + turn + 36h));
        RC_ASSERT((wire::next_quiet_hours(settings.schedule(), due)->from >= due));
        const Date resumed = wire::deadline_after_break(settings, now, due - now, due);
        RC_ASSERT((resumed == due));
    });
}

TEST_CASE("A schedule that makes no sense is refused with the cause") {
    const auto error = [](const v1::GameSettings& settings) {
        return wire::checked_schedule(settings.schedule()).error();
    };
    CHECK_THAT(error(daily_at(24h)), mentions("time of day"));
    CHECK_THAT(error(with_quiet(daily_at(2h), 23h, 8h)), mentions("falls in the quiet hours"));
    CHECK_THAT(error(with_quiet(daily_at(2h), 3h, 3h)), mentions("1 to 16 hours"));
    v1::GameSettings disordered = daily_at(2h);
    disordered.mutable_schedule()->mutable_zone()->mutable_changes()->SwapElements(0, 1);
    CHECK_THAT(error(disordered), mentions("time zone"));
    v1::Schedule local;
    *local.mutable_zone() = wire::local_time_zone(spring);
    CHECK(wire::checked_schedule(local));
}

}  // namespace
}  // namespace brawl::test
