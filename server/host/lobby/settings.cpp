#include "server/host/lobby/settings.hpp"

#include "server/host/clients/chat.hpp"
#include "server/host/lobby/game_config.hpp"
#include "server/host/lobby/guests.hpp"
#include "server/host/lobby/pace.hpp"
#include "server/host/lobby/seating.hpp"
#include "server/host/play/absence.hpp"
#include "server/host/play/turn_alerts.hpp"

namespace brawl::host {
namespace {

bool changes_only_own_seat(const Game& game, const Client& client, v1::ChangeSettings changes) {
    const auto seat = game.seat_of(client.player);
    if (!seat || changes.seat_changes_size() != 1) return false;
    const bool own = changes.seat_changes(0).seat() == index(*seat) && !changes.seat_changes(0).has_ai();
    changes.clear_seat_changes();
    return own && changes.ByteSizeLong() == 0;
}

/// What follows from the change from `before` to the game's present record.
void follow_up(Game& game, const v1::SavedGame& before, const std::string& who) {
    if (game.is_running()) follow_change_of_pace(game, before.settings(), who);
    if (game.saved().state() != before.state() && !game.settings().ai_only()) {
        const bool paused = game.saved().state() == v1::GAME_STATE_PAUSED;
        announce(game, fmt::format("{} has {} the game.", who, paused ? "paused" : "resumed"));
        if (!paused) repeat_turn_alert(game);
    }
    if (const bool off = game.settings().officers_off(); off != before.settings().officers_off()) {
        announce(game, off ? fmt::format("{} has switched officers off.", who)
                           : fmt::format("{} has switched officers on.", who));
    }
    for (const v1::SavedGuest& guest : game.saved().guests()) {
        if (!game.settings().allow_spectators() && guest.has_invited_by()) dismiss_guest(game, guest.player());
    }
    for (Client* guest : std::vector(game.present)) {
        if (!game.seat_of(guest->player) && !guest_of(game.saved(), guest->player).has_request() &&
            !may_watch(game, *guest)) {
            send_away(*guest, "This game no longer allows spectators.");
        }
    }
}

Verdict check_changes(const Game& game, const Client& client, const v1::ChangeSettings& changes) {
    if (!changes_only_own_seat(game, client, changes)) {
        if (auto allowed = check_host(game, client); !allowed) return allowed;
    }
    if (game.is_over()) return not_allowed("The game is over.");
    if (!game.in_lobby() && (changes_galaxy(changes) || changes.seat_changes_size() > 0)) {
        return not_allowed("The rules, the map and the seats are fixed once a game has started.");
    }
    if (changes.has_host() && !game.seat_of(changes.host())) return invalid("Only a seated player can be the host.");
    return {};
}

/// `checked` has the changes to the galaxy.
Verdict apply_changes(Game& game, const Client& client, const v1::ChangeSettings& changes,
                      const Result<GameConfig>& checked) {
    auto config = checked ? with_changes(config_of(game), *checked, changes) : checked;
    if (!config) return invalid(config.error());

    const v1::SavedGame before = std::exchange(game.edit(), std::move(config->saved));
    if (changes_rules(changes) || changes.has_map_toml()) {
        game.set_rules(std::move(config->rules));
    }
    if (changes_galaxy(changes) || std::ranges::any_of(changes.seat_changes(), &v1::SeatChange::has_team)) {
        for (const SeatId seat : game.seat_ids()) game.edit(seat).set_ready(false);
    }
    follow_up(game, before, name_in(game, client));
    if (changes.has_host() && changes.host() != game.saved().host()) make_host(game, changes.host());
    return {};
}

}  // namespace

Verdict change_settings(const GameServices& services, Game& game, Request& request, const v1::ChangeSettings& changes) {
    if (auto allowed = check_changes(game, request.client(), changes); !allowed) return allowed;
    const GameConfig before = config_of(game);
    if (!is_slow_to_check(before, changes)) {
        return apply_changes(game, request.client(), changes, with_galaxy_changes(before, changes));
    }
    services.jobs.run(
        request, WorkQueue::heavy, {&game},
        [before, changes](const std::stop_token&) { return with_galaxy_changes(before, changes); },
        [&services, &game, before, changes](Request& resumed, const Result<GameConfig>& checked) -> Verdict {
            if (auto present = check_present(game, resumed.client()); !present) return present;
            if (auto allowed = check_changes(game, resumed.client(), changes); !allowed) return allowed;
            if (!same_galaxy(before, config_of(game))) return change_settings(services, game, resumed, changes);
            return apply_changes(game, resumed.client(), changes, checked);
        });
    return {};
}

}  // namespace brawl::host
