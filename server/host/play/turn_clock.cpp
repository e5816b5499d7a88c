#include "server/host/play/turn_clock.hpp"

namespace brawl::host {
namespace {

constexpr Time time_to_reconnect = std::chrono::minutes(5);
constexpr Time time_to_sit_down = std::chrono::seconds(10);

Time whole_turn(const Game& game) {
    return std::chrono::seconds(game.settings().turn_seconds());
}

void stop_clock_with(Game& game, Time left, Time at_least) {
    game.edit().set_time_left(std::min(std::max(left, at_least), whole_turn(game)).count());
}

}  // namespace

void restart_clock(Game& game, Time now) {
    game.edit().clear_clock();
    if (!game.is_running() || game.settings().turn_seconds() == 0 || game.settings().ai_only()) return;
    game.edit().set_time_left(whole_turn(game).count());
    run_clock(game, now);
}

void run_clock(Game& game, Time now) {
    const bool runs = game.saved().state() == v1::GAME_STATE_PLAYING && (game.is_long_turn() || game.is_attended());
    if (runs && game.saved().has_time_left()) {
        const Time deadline = now + Time(game.saved().time_left());
        game.edit().set_deadline(deadline.count());
    }
    if (!runs && game.saved().has_deadline()) stop_clock_with(game, *time_left(game, now), time_to_sit_down);
}

void allow_for_restart(Game& game, Time now) {
    if (const auto left = time_left(game, now)) stop_clock_with(game, *left, time_to_reconnect);
}

std::optional<Time> deadline_of(const Game& game) {
    return game.saved().has_deadline() ? std::optional(Time(game.saved().deadline())) : std::nullopt;
}

std::optional<Time> time_left(const Game& game, Time now) {
    if (const auto deadline = deadline_of(game)) return std::max(*deadline - now, Time{});
    return game.saved().has_time_left() ? std::optional(Time(game.saved().time_left())) : std::nullopt;
}

}  // namespace brawl::host
