#include "server/host/clients/publish.hpp"

#include "server/engine/views.hpp"
#include "server/host/clients/chat.hpp"
#include "server/host/lobby/going_back.hpp"
#include "server/host/lobby/guests.hpp"
#include "server/host/lobby/rematch.hpp"
#include "server/host/lobby/score.hpp"
#include "server/host/lobby/seating.hpp"
#include "server/host/play/stand_ins.hpp"
#include "server/host/play/turn_clock.hpp"
#include "server/host/rivals/casting.hpp"
#include "server/host/rivals/talk.hpp"
#include "server/record/earlier_dice.hpp"
#include "server/record/state_codec.hpp"
#include "shared/wire/game_codec.hpp"

namespace brawl::host {
namespace {

/// Each turn earns a client more messages, so that a bot which plays without pause stays within its allowance.
constexpr double messages_for_each_view = 8;

void describe_people(const Game& game, v1::GameInfo& info) {
    for (const auto& saved : game.saved().seats()) {
        v1::SeatInfo& seat = *info.add_seats() = saved.info();
        seat.set_connected(game.client_of(seat.player()) != nullptr);
        if (game.in_lobby() ? seat.player() == 0 : !is_played_by_hand(seat)) seat.set_ready(true);
    }
    for (int number = 0;
         const Character* rival : game.in_lobby() ? cast_of(game.saved()) : std::vector<const Character*>{}) {
        if (rival != nullptr) info.mutable_seats(number)->set_character(std::string(rival->key));
        ++number;
    }
    describe_guests(game, info);
}

v1::ServerMessage info_message(const Game& game, store::Database& database, const ServerClock& clock) {
    v1::ServerMessage message;
    v1::GameInfo& info = *message.mutable_game_info();
    info.set_id(game.id());
    info.set_state(game.saved().state());
    info.set_turn(game.saved().turn());
    *info.mutable_settings() = game.settings();
    info.set_host(game.saved().host());
    info.set_seats_closed(game.saved().seats_closed());
    info.set_finishing(game.saved().finishing() && !game.is_over());
    info.set_practice(game.saved().practice());
    info.set_went_back_to(record::turn_gone_back_to(game.saved().earlier_dice()));
    info.set_can_go_back(is_played_alone(game.saved()));
    describe_people(game, info);
    if (auto score = game.is_running() ? std::nullopt : score_in(game, database))
        *info.mutable_score() = std::move(*score);
    if (const auto left = time_left(game)) info.set_ms_left(left->count());
    if (const auto held = held_until(game); held && *held > clock.now() && game.is_running()) {
        info.set_ms_held((*held - clock.now()).count());
    }
    info.set_clock_running(game.saved().has_deadline() && !clock.is_stopped());
    if (!game.in_lobby()) info.set_dice_commitment(game.current().dice_commitment);
    if (game.is_over()) info.set_dice_key(record::dice_key_text(game.current().state.dice_key));
    return message;
}

v1::ServerMessage rules_message(const Game& game) {
    v1::ServerMessage message;
    *message.mutable_game_rules() = game.contents->rules;
    if (!game.in_lobby()) message.mutable_game_rules()->clear_map_toml();
    return message;
}

v1::ServerMessage view_message(const Game& game, const Perspective& perspective) {
    v1::ServerMessage message;
    v1::TurnView& turn = *message.mutable_turn_view();
    turn.set_game(game.id());
    turn.set_turn(game.saved().turn());
    turn.set_over(game.is_over());
    if (!perspective.seat) {
        wire::encode(perspective.view_of(game.current().state), *turn.mutable_view());
        return message;
    }
    const SeatTurn& part = game.current().seats[index(*perspective.seat)];
    wire::encode(*part.view, *turn.mutable_view());
    describe_rivals(game, *perspective.seat, turn);
    if (perspective.borrowed) return message;
    const v1::SavedSeat& record = game.record(*perspective.seat);
    turn.set_playing_on(record.has_play_on());
    turn.set_play_on_stopped(record.play_on_stopped());
    if (record.has_absence()) *turn.mutable_absence() = record.absence();
    if (part.draft) wire::encode(*part.draft, *turn.mutable_draft());
    turn.set_ready(game.seat(*perspective.seat).ready());
    return message;
}

}  // namespace

View Perspective::view_of(const engine::GameState& state) const {
    if (seat) return engine::view_for(state, *seat);
    return unfogged ? engine::full_view(state) : engine::public_view(state);
}

std::optional<Perspective> perspective_of(const Game& game, const Client& client) {
    if (const auto seat = game.seat_of(client.player)) {
        return game.seat(*seat).unfogged() ? Perspective{.unfogged = true} : Perspective{.seat = seat};
    }
    if (!may_watch(game, client)) return std::nullopt;
    if (const auto seat = shared_seat(game, client.player)) return Perspective{.seat = seat, .borrowed = true};
    return Perspective{.unfogged = game.is_over() || game.settings().ai_only()};
}

void publish(Game& game, GameCache& games, const ServerClock& clock) {
    std::optional<v1::ServerMessage> info;
    for (Client* client : game.present) {
        Presence& presence = client->presence;
        if (std::exchange(presence.rules_sent, game.rules_version()) != game.rules_version()) {
            client->send(rules_message(game));
        }
        const GameId next = rematch_for(games, game, client->player);
        if (presence.info_sent != game.info_version() || presence.rematch_sent != next) {
            presence.info_sent = game.info_version();
            presence.rematch_sent = next;
            if (!info) info = info_message(game, games.database(), clock);
            info->mutable_game_info()->clear_your_seat();
            if (const auto seat = game.seat_of(client->player)) info->mutable_game_info()->set_your_seat(index(*seat));
            info->mutable_game_info()->set_rematch(next);
            client->send(*info);
        }
        send_new_chat(game, *client);
        if (presence.turn_sent == game.saved().turn()) continue;
        if (presence.turn_sent != 0 && game.saved().finishing() && !game.is_over()) continue;
        if (const auto perspective = perspective_of(game, *client)) {
            client->send(view_message(game, *perspective));
            presence.turn_sent = game.saved().turn();
            client->messages.grant(messages_for_each_view);
        }
    }
}

}  // namespace brawl::host
