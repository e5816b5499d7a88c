#include "server/host/play/turn_clock.hpp"

#include "server/host/play/stand_ins.hpp"

namespace brawl::host {
namespace {

constexpr Time time_to_reconnect = std::chrono::minutes(5);
constexpr Time time_to_sit_down = std::chrono::seconds(10);

Time whole_turn(const Game& game) {
    return std::chrono::seconds(game.settings().turn_seconds());
}

void stop_clock_with(Game& game, Time left, Time at_least) {
    game.edit().set_time_left(std::max(left, std::min(at_least, whole_turn(game))).count());
}

/// The calendar has run on while the server's clock stood.
bool has_drifted(const Game& game) {
    const Time by_calendar = game.clock().time_at(wire::date_of(game.saved().due_at()));
    return !game.clock().is_stopped() && std::chrono::abs(*deadline_of(game) - by_calendar) > std::chrono::minutes(1);
}

void start_clock(Game& game) {
    const wire::Date today = game.clock().date();
    const v1::Schedule& schedule = game.settings().schedule();
    Time left(game.saved().time_left());
    if (schedule.has_daily_at() || schedule.has_quiet()) {
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(left);
        left =
            wire::deadline_after_break(game.settings(), today, seconds, wire::date_of(game.saved().due_at())) - today;
    }
    game.edit().set_deadline((game.clock().now() + left).count());
    game.edit().set_due_at(wire::seconds_of(today + std::chrono::round<std::chrono::seconds>(left)));
}

}  // namespace

void restart_clock(Game& game) {
    game.edit().clear_clock();
    game.edit().clear_due_at();
    if (!game.is_running() || game.settings().turn_seconds() == 0 || game.settings().ai_only()) return;
    const wire::Date today = game.clock().date();
    wire::Date due = wire::deadline_of_new_turn(game.settings(), today);
    // A deadline at which the turn could not resolve would be no deadline.
    if (const auto held = held_until(game); held && game.clock().time_at(due) < *held) {
        due = wire::deadline_of_new_turn(game.settings(), due);
    }
    game.edit().set_time_left(Time(due - today).count());
    game.edit().set_due_at(wire::seconds_of(due));
    run_clock(game);
}

void run_clock(Game& game) {
    const bool runs = game.saved().state() == v1::GAME_STATE_PLAYING && (game.is_over_days() || game.is_attended());
    if (game.saved().has_deadline() && (!runs || has_drifted(game))) {
        stop_clock_with(game, *time_left(game), time_to_sit_down);
    }
    if (runs && game.saved().has_time_left()) start_clock(game);
}

void allow_for_restart(Game& game) {
    if (const auto left = time_left(game)) stop_clock_with(game, *left, time_to_reconnect);
    game.missed_since = {};
    game.mark_for_update();
}

std::optional<Time> deadline_of(const Game& game) {
    return game.saved().has_deadline() ? std::optional(Time(game.saved().deadline())) : std::nullopt;
}

std::optional<Time> time_left(const Game& game) {
    if (const auto deadline = deadline_of(game)) return std::max(*deadline - game.clock().now(), Time{});
    return game.saved().has_time_left() ? std::optional(Time(game.saved().time_left())) : std::nullopt;
}

Time period_of(const Game& game) {
    return whole_turn(game) > Time{} ? whole_turn(game) : std::chrono::days(1);
}

}  // namespace brawl::host
