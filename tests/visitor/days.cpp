#include "tests/visitor/days.hpp"

namespace brawl::test {

Settings timer_of(std::chrono::seconds time) {
    return [time](v1::ChangeSettings& settings) { settings.set_turn_seconds(time.count()); };
}

Settings daily_at(std::chrono::hours time) {
    return [time](v1::ChangeSettings& settings) {
        settings.set_over_days(true);
        v1::Schedule& schedule = *settings.mutable_schedule();
        schedule.set_daily_at(std::chrono::minutes(time).count());
        schedule.mutable_quiet()->set_from(23 * 60);
        schedule.mutable_quiet()->set_until(8 * 60);
        schedule.mutable_zone()->set_minutes_east(60);
        v1::TimeZone::Change& summer = *schedule.mutable_zone()->add_changes();
        summer.set_at(wire::seconds_of(monday + std::chrono::days(6) + std::chrono::hours(1)));
        summer.set_minutes_east(120);
    };
}

Settings kind_of_game(bool over_days) {
    return [over_days](v1::ChangeSettings& settings) { settings.set_over_days(over_days); };
}

Request away_until(wire::Date date) {
    Request request;
    request.mutable_set_away()->set_until(wire::seconds_of(date));
    return request;
}

Request play_on(std::uint32_t turn) {
    Request request = submit(turn, {}, true);
    request.mutable_submit_orders()->set_play_on(true);
    return request;
}

Request share_view(std::uint64_t player, bool share) {
    Request request;
    request.mutable_share_view()->set_player(player);
    request.mutable_share_view()->set_share(share);
    return request;
}

Request accept_view() {
    Request request;
    request.mutable_accept_view();
    return request;
}

Request leave_for_good() {
    Request request;
    request.mutable_leave_game()->set_for_good(true);
    return request;
}

v1::GameSummary listed(Visitor& reader, std::uint64_t game) {
    reader.carry_out(list_games());
    for (const v1::GameSummary& summary : reader.list.games()) {
        if (summary.id() == game) return summary;
    }
    throw std::runtime_error("the game is not in the list");
}

}  // namespace brawl::test
