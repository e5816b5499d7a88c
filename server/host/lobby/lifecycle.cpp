#include "server/host/lobby/lifecycle.hpp"

#include "server/challenge/start.hpp"
#include "server/host/clients/chat.hpp"
#include "server/host/clients/presence.hpp"
#include "server/host/lobby/challenges.hpp"
#include "server/host/lobby/guests.hpp"
#include "server/host/lobby/seating.hpp"
#include "server/host/play/play_out.hpp"
#include "server/host/play/stand_ins.hpp"
#include "server/host/play/turns.hpp"
#include "server/host/rivals/casting.hpp"
#include "server/record/state_codec.hpp"

namespace brawl::host {
namespace {

Key random_key(const Policy& policy) {
    return {.low = policy.random(), .high = policy.random()};
}

/// A galaxy at its first turn.
struct Start {
    std::string foundation;
    NewTurn turn;
    std::uint64_t bot_seed = 0;
};

Result<engine::GameState> first_state(const Policy& policy, const GameConfig& config) {
    if (!config.rules.challenge_toml().empty()) {
        const auto set = challenge_in(config.rules.challenge_toml());
        return set ? challenge::start_of(**set, random_key(policy)) : std::unexpected(set.error());
    }
    auto setup = setup_of(config);
    if (!setup) return std::unexpected(setup.error());
    setup->teams = teams_of(config.saved);
    setup->peoples = peoples_of(config.saved, *setup->rules);
    setup->map_seed = random_key(policy);
    setup->dice_key = random_key(policy);
    return engine::new_game(*setup);
}

Result<Start> draw_start(const Policy& policy, const GameConfig& config) {
    auto state = first_state(policy, config);
    if (!state) return std::unexpected(state.error());
    return Start{.foundation = record::encode_foundation(*state),
                 .turn = first_turn(std::move(*state)),
                 .bot_seed = policy.random()};
}

/// A large or crowded galaxy takes most of a second to draw, so `then` is called later.
void draw_then(const GameServices& services, Request& request, const std::vector<Game*>& lobby,
               const GameConfig& config, std::function<Verdict(Request&, const GameConfig&, Start)> then) {
    services.jobs.run(
        request, queue_for(config.saved), lobby,
        [&policy = services.policy, config](const std::stop_token&) { return draw_start(policy, config); },
        [config, then = std::move(then)](Request& resumed, Result<Start> start) -> Verdict {
            return start ? then(resumed, config, std::move(*start)) : invalid(start.error());
        });
}

Verdict check_start(const Game& game, const Client& client) {
    if (auto allowed = check_host(game, client); !allowed) return allowed;
    if (!game.in_lobby()) return not_allowed("The game has already started.");
    // No one waits for an absent friend, whose seat is kept for them.
    for (const Client* other : game.present) {
        if (const auto seat = game.seat_of(other->player); seat && other != &client && !game.seat(*seat).ready()) {
            return not_allowed(fmt::format("{} is not ready.", game.seat(*seat).name()));
        }
    }
    return {};
}

Game& open_new_game(GameCache& games, Request& request, GameConfig config) {
    Game& game = open_lobby(games, request, std::move(config));
    if (game.settings().ai_only()) return game;
    // The first seat's people is its founder's own choice, and not an AI's.
    const std::string people = std::exchange(*game.edit(SeatId{0}).mutable_people(), {});
    seat_player(game, SeatId{0}, request.client().player, request.client().name, people);
    return game;
}

void stand_in_for_absent(Game& game) {
    for (const SeatId seat : game.seat_ids()) {
        const PlayerId player = game.seat(seat).player();
        if (player != 0 && game.client_of(player) == nullptr) stand_in(game, seat);
    }
}

void launch(Game& game, Start start, Time now) {
    cast_free_seats(game, start.turn.current.state);
    game.edit().set_state(v1::GAME_STATE_PLAYING);
    game.edit().set_bot_seed(start.bot_seed);
    game.writes().foundations[game.id()] = std::move(start.foundation);
    begin_turn(game, std::move(start.turn), now);
    for (const Client* client : game.present) note_watcher(game, *client);
    game.log("started");
}

Verdict create_checked(const GameServices& services, Request& request, const v1::CreateGame& message,
                       Result<GameConfig> config) {
    if (!config) return invalid(config.error());
    if (auto room = check_room(services, request.client()); !room) return room;
    const auto opened = static_cast<std::uint64_t>(services.clock.now().count());
    config->saved.set_cast_seed(
        keyed_hash(key_from(opened), {static_cast<std::uint64_t>(wire::seconds_of(services.clock.date()))}));
    config->saved.mutable_settings()->set_ai_only(message.ai_only() && !asks_for_challenge(message));
    if (!message.start() && !asks_for_challenge(message)) {
        open_new_game(services.games, request, std::move(*config));
        return {};
    }
    draw_then(services, request, {}, *config, [&services](Request& resumed, const GameConfig& drawn, Start start) {
        Verdict room = check_room(services, resumed.client());
        if (room) launch(open_new_game(services.games, resumed, drawn), std::move(start), services.clock.now());
        return room;
    });
    return {};
}

}  // namespace

Verdict create_game(const GameServices& services, Request& request, const v1::CreateGame& message) {
    const std::string& name = request.client().name;
    if (!asks_for_challenge(message) && !is_slow_to_check({}, message.settings())) {
        return create_checked(services, request, message, first_config(name, message.settings()));
    }
    services.jobs.run(
        request, WorkQueue::heavy, {},
        [name, message](const std::stop_token&) {
            return asks_for_challenge(message) ? challenge_config(name, message)
                                               : first_config(name, message.settings());
        },
        [&services, message](Request& resumed, Result<GameConfig> config) {
            return create_checked(services, resumed, message, std::move(config));
        });
    return {};
}

Verdict start_game(const GameServices& services, Game& game, Request& request, const v1::StartGame& message) {
    if (auto allowed = check_start(game, request.client()); !allowed) return allowed;
    draw_then(services, request, {&game}, config_of(game),
              [&services, &game, message](Request& resumed, const GameConfig& drawn, Start start) -> Verdict {
                  if (auto present = check_present(game, resumed.client()); !present) return present;
                  if (auto allowed = check_start(game, resumed.client()); !allowed) return allowed;
                  if (!same_galaxy(drawn, config_of(game)) || !same_sides(drawn.saved, game.saved())) {
                      return not_allowed("The settings have just changed. Start again.");
                  }
                  launch(game, std::move(start), services.clock.now());
                  if (message.stand_in_for_absent()) stand_in_for_absent(game);
                  return {};
              });
    return {};
}

Verdict delete_game(GameCache& games, const Client& client, const v1::DeleteGame& message) {
    const auto found = games.find(message.game());
    if (!found) return std::unexpected(found.error());
    Game& game = **found;
    if (!client.manager) {
        if (auto allowed = check_host(game, client); !allowed) return allowed;
        if (!game.in_lobby() && members_of(game.saved()).size() > 1 && !have_all_players_resigned(game.saved())) {
            return not_allowed("Other players have seats in this game, so only the server's host can delete it.");
        }
    }
    discard_game(game, "The game has been deleted.");
    return {};
}

Verdict check_room(const GameServices& services, const Client& client) {
    if (services.low_on_room) {
        return refuse_as(v1::Refusal::LIMIT,
                         "The server's disk is nearly full, so it takes no new games until its host has made room. "
                         "Games that have begun go on.");
    }
    std::size_t games = 0;
    std::size_t own = 0;
    for (const auto& [id, game] : services.games.all()) {
        if (game.is_over() || game.deleted) continue;
        ++games;
        if (game.saved().host() == client.player) ++own;
    }
    if (games >= services.policy.max_games) {
        return refuse_as(v1::Refusal::LIMIT, fmt::format("This server is at its limit of {} unfinished games.", games));
    }
    if (own >= services.policy.max_games_per_host && !client.manager) {
        return refuse_as(v1::Refusal::LIMIT,
                         fmt::format("You already host {} unfinished games. Finish or delete one.", own));
    }
    return {};
}

Game& open_lobby(GameCache& games, Request& request, GameConfig config) {
    Client& host = request.client();
    config.saved.set_host(host.player);
    config.saved.set_changed_at(wire::seconds_of(games.clock().date()));
    Game& game = games.add(std::move(config.saved), std::move(config.rules));
    game.log(fmt::format("{} has opened \"{}\"", host.name, game.settings().name()));
    request.reply(bring_in(game, host));
    return game;
}

void discard_game(Game& game, const std::string& reason) {
    while (!game.present.empty()) send_away(*game.present.back(), reason);
    game.deleted = true;
    game.writes().deleted.push_back(game.id());
    game.log("deleted");
}

}  // namespace brawl::host
