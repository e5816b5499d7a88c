#include "server/host/lobby/pace.hpp"

#include "server/host/clients/chat.hpp"
#include "server/host/play/stand_ins.hpp"
#include "server/host/play/turn_alerts.hpp"
#include "server/host/play/turn_clock.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::host {
namespace {

constexpr std::uint32_t seconds_a_day = 86'400;

std::string length_of_time(std::uint32_t seconds) {
    for (const auto& [unit, name] : {std::pair{seconds_a_day, "day"}, {3600U, "hour"}, {60U, "minute"}}) {
        if (seconds % unit == 0) return fmt::format("{} {}{}", seconds / unit, name, seconds == unit ? "" : "s");
    }
    return fmt::format("{} seconds", seconds);
}

/// The zone's list of coming clock changes differs from week to week, which is no change of schedule.
auto deadline_rule(const v1::GameSettings& settings) {
    const v1::Schedule& schedule = settings.schedule();
    return std::tuple(settings.turn_seconds(), schedule.has_daily_at(), schedule.daily_at());
}

auto quiet_rule(const v1::GameSettings& settings) {
    return std::pair(settings.schedule().quiet().from(), settings.schedule().quiet().until());
}

/// A time of day is left out, because each player's clock shows another.
std::string timer_notice(const v1::GameSettings& settings, const std::string& who) {
    if (settings.schedule().has_daily_at()) return fmt::format("{} has set a daily deadline.", who);
    if (settings.turn_seconds() == 0) return fmt::format("{} has turned the timer off.", who);
    return fmt::format("{} has set the timer to {}.", who, length_of_time(settings.turn_seconds()));
}

}  // namespace

Result<> change_pace(v1::GameSettings& settings, const v1::ChangeSettings& changes) {
    if (changes.has_turn_seconds()) {
        const std::uint32_t seconds = changes.turn_seconds();
        if (seconds != 0 && (seconds < wire::min_turn_seconds || seconds > wire::max_turn_seconds)) {
            return std::unexpected("The turn timer runs from 10 seconds to 7 days, or is off.");
        }
        settings.set_turn_seconds(seconds);
        if (seconds != 0) settings.set_over_days(seconds >= wire::long_turn_seconds);
        if (settings.has_schedule()) settings.mutable_schedule()->clear_daily_at();
    }
    if (changes.has_over_days()) {
        settings.set_over_days(changes.over_days());
        if ((settings.turn_seconds() >= wire::long_turn_seconds) != changes.over_days()) settings.clear_turn_seconds();
    }
    if (changes.has_schedule()) {
        auto schedule = wire::checked_schedule(changes.schedule());
        if (!schedule) return std::unexpected(schedule.error());
        if (!settings.over_days() && (schedule->has_daily_at() || schedule->has_quiet())) {
            return std::unexpected("Only a game over days has a daily deadline or quiet hours.");
        }
        if (schedule->has_daily_at()) settings.set_turn_seconds(seconds_a_day);
        *settings.mutable_schedule() = std::move(*schedule);
    }
    if (!settings.over_days()) settings.clear_schedule();
    return {};
}

void follow_change_of_pace(Game& game, const v1::GameSettings& before, const std::string& who) {
    const v1::GameSettings& settings = game.settings();
    if (settings.over_days() != before.over_days()) {
        note_change_of_pace(game);
        announce(game, settings.over_days() ? fmt::format("{} has made this a game over days.", who)
                                            : fmt::format("{} has made this a game for tonight.", who));
    }
    const bool new_timer = deadline_rule(settings) != deadline_rule(before);
    const bool new_quiet_hours = settings.over_days() && quiet_rule(settings) != quiet_rule(before);
    if (new_timer) announce(game, timer_notice(settings, who));
    if (new_quiet_hours) announce(game, fmt::format("{} has changed the quiet hours.", who));
    if (!new_timer && !new_quiet_hours) return;
    restart_clock(game);
    if (game.saved().has_alerts()) game.edit().mutable_alerts()->clear_reminded_turn();
    if (settings.turn_seconds() != 0) repeat_turn_alert(game);
}

}  // namespace brawl::host
