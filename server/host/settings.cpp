#include "server/host/settings.hpp"

#include "server/host/absence.hpp"
#include "server/host/chat.hpp"
#include "server/host/clock.hpp"
#include "server/host/plan.hpp"
#include "server/host/seating.hpp"
#include "server/host/visits.hpp"

namespace brawl::host {
namespace {

bool changes_only_own_team(const Game& game, const Client& client, Changes changes) {
    const auto seat = game.seat_of(client.player);
    if (!seat || changes.seat_changes_size() != 1) return false;
    const bool own = changes.seat_changes(0).seat() == index(*seat) && !changes.seat_changes(0).has_ai();
    changes.clear_seat_changes();
    return own && changes.ByteSizeLong() == 0;
}

std::string length_of_time(std::uint32_t seconds) {
    for (const auto& [unit, name] : {std::pair{86'400U, "day"}, {3600U, "hour"}, {60U, "minute"}}) {
        if (seconds % unit == 0) return fmt::format("{} {}{}", seconds / unit, name, seconds == unit ? "" : "s");
    }
    return fmt::format("{} seconds", seconds);
}

/// What follows from the change from `before` to the game's present record.
void follow_up(House& house, Game& game, const v1::SavedGame& before, const std::string& who) {
    const std::uint32_t seconds = game.settings().turn_seconds();
    if (game.is_running() && seconds != before.settings().turn_seconds()) {
        restart_clock(house, game);
        announce(house, game,
                 seconds == 0 ? fmt::format("{} has turned the timer off.", who)
                              : fmt::format("{} has set the timer to {}.", who, length_of_time(seconds)));
    }
    if (game.saved.state() != before.state() && !game.settings().ai_only()) {
        const bool paused = game.saved.state() == v1::GAME_STATE_PAUSED;
        announce(house, game, fmt::format("{} has {} the game.", who, paused ? "paused" : "resumed"));
    }
    for (Client* guest : std::vector(game.present)) {
        if (!game.seat_of(guest->player) && !guest->visit.wants_seat && !may_watch(game, *guest)) {
            send_away(house, *guest, "This game no longer allows spectators.");
        }
    }
}

}  // namespace

Verdict change_settings(House& house, Game& game, Client& client, const Changes& changes) {
    if (!changes_only_own_team(game, client, changes)) {
        if (auto allowed = check_host(game, client); !allowed) return allowed;
    }
    if (game.is_over()) return not_allowed("The game is over.");
    if (!game.in_lobby() && (changes_galaxy(changes) || changes.seat_changes_size() > 0)) {
        return not_allowed("The rules, the map and the seats are fixed once a game has started.");
    }
    if (changes.has_host() && !game.seat_of(changes.host())) return invalid("Only a seated player can be the host.");
    auto plan = with_changes(plan_of(game), changes);
    if (!plan) return invalid(plan.error());

    const v1::SavedGame before = std::exchange(game.edit(), std::move(plan->saved));
    if (changes.rules_case() != Changes::RULES_NOT_SET || changes.has_map_toml()) {
        game.contents->rules = std::move(plan->rules);
        ++game.rules_version;
        house.batch.rules[game.id()] = game.contents->rules.SerializeAsString();
    }
    if (changes_galaxy(changes) || std::ranges::any_of(changes.seat_changes(), &v1::SeatChange::has_team)) {
        for (const SeatId seat : game.seat_ids()) game.edit(seat).set_ready(false);
    }
    follow_up(house, game, before, name_in(game, client));
    if (changes.has_host() && changes.host() != game.saved.host()) make_host(house, game, changes.host());
    return {};
}

}  // namespace brawl::host
