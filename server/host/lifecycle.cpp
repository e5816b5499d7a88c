#include "server/host/lifecycle.hpp"

#include "server/host/bots.hpp"
#include "server/host/chat.hpp"
#include "server/host/errands.hpp"
#include "server/host/plan.hpp"
#include "server/host/seating.hpp"
#include "server/host/shelf.hpp"
#include "server/host/turns.hpp"
#include "server/host/visits.hpp"
#include "server/record/state_codec.hpp"
#include "shared/wire/crypto.hpp"

namespace brawl::host {
namespace {

Verdict check_room(const House& house, const Client& client) {
    std::size_t games = 0;
    std::size_t own = 0;
    for (const auto& [id, game] : house.games) {
        if (game.is_over() || game.deleted) continue;
        ++games;
        if (game.saved.host() == client.player) ++own;
    }
    if (games >= house.policy.max_games) {
        return refuse_as(v1::Refusal::LIMIT, fmt::format("This server is at its limit of {} unfinished games.", games));
    }
    if (own >= house.policy.max_games_per_host && !client.manager) {
        return refuse_as(v1::Refusal::LIMIT,
                         fmt::format("You already host {} unfinished games. Finish or delete one.", own));
    }
    return {};
}

Key random_key() {
    return {.low = wire::random_number(), .high = wire::random_number()};
}

/// A galaxy at its first turn.
struct Start {
    std::string foundation;
    NewTurn turn;
};

Result<Start> draw_start(const Plan& plan) {
    auto setup = setup_of(plan);
    if (!setup) return std::unexpected(setup.error());
    setup->teams = teams_of(plan.saved);
    setup->map_seed = random_key();
    setup->dice_key = random_key();
    auto state = engine::new_game(*setup);
    if (!state) return std::unexpected(state.error());
    return Start{.foundation = record::encode_foundation(*state), .turn = first_turn(std::move(*state))};
}

/// A large or crowded galaxy takes most of a second to draw, so `then` is called later.
void draw_then(House& house, Client& client, const Plan& plan,
               std::function<Verdict(Client&, const Plan&, Start)> then) {
    send_on_errand(house, client, lane_for(plan.saved), [plan, then = std::move(then)] {
        return [plan, then, start = draw_start(plan)](Client& asker) mutable -> Verdict {
            return start ? then(asker, plan, std::move(*start)) : invalid(start.error());
        };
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

Game& open_lobby(House& house, Client& host, Plan plan) {
    Game& game = house.games[++house.last_game];
    game.edit() = std::move(plan.saved);
    game.saved.set_id(house.last_game);
    game.saved.set_host(host.player);
    game.saved.set_changed_at(seconds_since_1970());
    game.contents = std::make_unique<Contents>();
    game.contents->rules = std::move(plan.rules);
    house.batch.rules[game.id()] = game.contents->rules.SerializeAsString();
    house.log(game, fmt::format("{} has opened \"{}\"", host.name, game.settings().name()));
    begin_visit(house, game, host);
    return game;
}

Game& open_new_game(House& house, Client& host, Plan plan) {
    Game& game = open_lobby(house, host, std::move(plan));
    if (!game.settings().ai_only()) seat_player(game, SeatId{0}, host.player, host.name);
    return game;
}

void launch(House& house, Game& game, Start start) {
    for (const SeatId seat : game.seat_ids()) {
        if (game.seat(seat).player() == 0) rename_seat(game, seat, bot_name(game.seat(seat).ai(), seat));
    }
    game.edit().set_state(v1::GAME_STATE_PLAYING);
    game.edit().set_bot_seed(wire::random_number());
    house.batch.foundations[game.id()] = std::move(start.foundation);
    begin_turn(house, game, std::move(start.turn));
    update_rematch_offers(house, game);
    house.log(game, "started");
}

Plan plan_of_rematch(const Game& game) {
    Plan plan{.rules = game.contents->rules};
    *plan.saved.mutable_settings() = game.settings();
    plan.saved.set_password_salt(game.saved.password_salt());
    plan.saved.set_password_hash(game.saved.password_hash());
    *plan.saved.mutable_barred() = game.saved.barred();
    for (const auto& old : game.saved.seats()) {
        v1::SeatInfo& seat = *plan.saved.add_seats()->mutable_info();
        seat.set_player(old.info().player());
        if (seat.player() != 0) seat.set_name(old.info().name());
        seat.set_ai(old.info().ai());
        seat.set_team(old.info().team());
    }
    return plan;
}

}  // namespace

Verdict create_game(House& house, Client& client, const v1::CreateGame& request) {
    if (auto room = check_room(house, client); !room) return room;
    auto plan = first_plan(client.name, request.settings());
    if (!plan) return invalid(plan.error());
    plan->saved.mutable_settings()->set_ai_only(request.ai_only());
    if (!request.start()) {
        open_new_game(house, client, std::move(*plan));
        return {};
    }
    draw_then(house, client, *plan, [&house](Client& host, const Plan& drawn, Start start) {
        Verdict room = check_room(house, host);
        if (room) launch(house, open_new_game(house, host, drawn), std::move(start));
        return room;
    });
    return {};
}

Verdict start_game(House& house, Game& game, Client& client) {
    if (auto allowed = check_start(game, client); !allowed) return allowed;
    draw_then(house, client, plan_of(game), [&house](Client& host, const Plan& drawn, Start start) -> Verdict {
        // A client on an errand can be sent out of its game, but not into another.
        if (host.visit.game == nullptr) return not_allowed("You are not in a game.");
        Game& lobby = *host.visit.game;
        if (auto allowed = check_start(lobby, host); !allowed) return allowed;
        if (!same_galaxy(drawn, plan_of(lobby))) return not_allowed("The settings have just changed. Start again.");
        house.touch(lobby);
        launch(house, lobby, std::move(start));
        return {};
    });
    return {};
}

Verdict rematch(House& house, Game& game, Client& client) {
    if (!game.is_over()) return not_allowed("The game is not over yet.");
    if (!game.seat_of(client.player) && !game.settings().ai_only()) {
        return not_allowed("Only those who played can ask for a rematch.");
    }
    if (const Game* next = rematch_for(house, game, client.player)) {
        v1::EnterGame request;
        request.set_game(next->id());
        return enter_game(house, client, request);
    }
    if (auto room = check_room(house, client); !room) return room;
    announce(house, game, fmt::format("{} has opened a rematch.", name_in(game, client)));
    const GameId next = open_lobby(house, client, plan_of_rematch(game)).id();
    game.edit().set_rematch(next);
    return {};
}

Verdict delete_game(House& house, Client& client, const v1::DeleteGame& request) {
    const auto found = find_game(house, request.game());
    if (!found) return std::unexpected(found.error());
    Game& game = **found;
    if (!client.manager) {
        if (auto allowed = check_host(game, client); !allowed) return allowed;
        if (!game.in_lobby() && members_of(game.saved).size() > 1) {
            return not_allowed("Other players have seats in this game, so only the server's host can delete it.");
        }
    }
    discard_game(house, game, "The game has been deleted.");
    return {};
}

const Game* rematch_for(const House& house, const Game& game, PlayerId player) {
    const auto found = house.games.find(game.saved.rematch());
    if (found == house.games.end()) return nullptr;
    const Game& next = found->second;
    if (next.deleted || next.is_over()) return nullptr;
    return next.in_lobby() || next.seat_of(player) ? &next : nullptr;
}

void update_rematch_offers(House& house, const Game& next) {
    for (auto& [id, earlier] : house.games) {
        if (earlier.saved.rematch() != next.id()) continue;
        ++earlier.info_version;
        house.touch(earlier);
    }
}

void discard_game(House& house, Game& game, const std::string& reason) {
    while (!game.present.empty()) send_away(house, *game.present.back(), reason);
    game.deleted = true;
    house.batch.deleted.push_back(game.id());
    house.list_changed = true;
    house.touch(game);
    update_rematch_offers(house, game);
    house.log(game, "deleted");
}

}  // namespace brawl::host
