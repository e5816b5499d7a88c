#include "server/host/turns.hpp"

#include "server/engine/turn.hpp"
#include "server/engine/views.hpp"
#include "server/host/absence.hpp"
#include "server/host/bots.hpp"
#include "server/host/clock.hpp"
#include "server/host/shelf.hpp"
#include "server/record/state_codec.hpp"
#include "shared/game/order_check.hpp"
#include "shared/wire/game_codec.hpp"

namespace brawl::host {
namespace {

void look_afresh(Match& match, Time now) {
    match.turn_began = now;
    for (std::size_t seat = 0; seat < match.seats.size(); ++seat)
        match.seats[seat] = {.view = std::make_shared<View>(engine::view_for(match.state, static_cast<SeatId>(seat))),
                             .bot_memory = std::move(match.seats[seat].bot_memory)};
}

/// When the turn resolves if no one does anything; nothing if it waits for someone.
std::optional<Time> due_time(const House& house, const Game& game) {
    if (game.saved.state() != v1::GAME_STATE_PLAYING) return std::nullopt;
    bool played_by_hand = false;
    bool held_by_stand_in = false;
    for (const auto& seat : game.saved.seats()) {
        if (is_played_by_hand(seat.info()) && !seat.info().ready()) return deadline_of(game);
        played_by_hand |= is_played_by_hand(seat.info());
        held_by_stand_in |= seat.info().stand_in() && !seat.info().out();
    }
    if (played_by_hand) return house.now();
    // Only bots are left to move. They keep a pace that can be watched, and do not race through a long-turn game that
    // its players may come back to.
    if (!game.is_attended() || (game.is_long_turn() && held_by_stand_in)) return deadline_of(game);
    return game.match().turn_began + Time(game.settings().pace_ms());
}

Orders take_orders(const v1::SeatInfo& seat, SeatTurn& part) {
    if (seat.out()) return {};
    // What a player drafted before a stand-in came is still their word.
    if (is_played_by_hand(seat) || (seat.stand_in() && part.draft && *part.draft != Orders{}))
        return std::move(part.draft).value_or(Orders{});
    part.bot_memory = std::move(part.bot_move->memory);
    return std::move(part.bot_move->orders);
}

void resolve(House& house, Game& game) {
    Match& match = game.match();
    std::vector<Orders> orders;
    v1::SavedTurn cause;
    for (const SeatId seat : game.seat_ids()) {
        SeatTurn& part = match.seats[index(seat)];
        const bool missed = is_played_by_hand(game.seat(seat)) && !part.draft;
        orders.push_back(take_orders(game.seat(seat), part));
        wire::encode(orders.back(), *cause.add_orders());
        cause.add_bot_memories(part.bot_memory);
        if (missed) note_missed_deadline(house, game, seat);
    }
    engine::resolve_turn(match.state, orders);
    look_afresh(match, house.now());
    begin_turn(house, game, cause);
}

void save_draft(House& house, const Game& game, SeatId seat, const Orders& orders) {
    // Encoded afresh, so that fields which this release does not know are not stored.
    v1::Orders message;
    wire::encode(orders, message);
    house.batch.drafts[{game.id(), seat}] = {.turn = game.match().state.turn, .orders = message.SerializeAsString()};
}

}  // namespace

Match open_match(engine::GameState state, Time now) {
    Match match{.state = std::move(state)};
    match.seats.resize(match.state.seats.size());
    match.dice_commitment = record::dice_commitment(match.state.dice_key);
    look_afresh(match, now);
    return match;
}

void begin_turn(House& house, Game& game, const v1::SavedTurn& cause) {
    const engine::GameState& state = game.match().state;
    house.batch.turns[{game.id(), state.turn}] = {.state = record::encode_state(state),
                                                  .cause = cause.SerializeAsString()};
    game.edit().set_turn(state.turn);
    game.edit().set_changed_at(seconds_since_1970());
    for (const SeatId seat : game.seat_ids()) {
        game.edit(seat).set_ready(false);
        game.edit(seat).set_out(state[seat].out);
    }
    if (state.outcome) {
        game.edit().set_state(v1::GAME_STATE_OVER);
        house.log(game, fmt::format("over after {} turns", state.outcome->turns));
    }
    restart_clock(house, game);
}

Verdict submit_orders(House& house, Game& game, Client& client, const v1::SubmitOrders& request) {
    const auto seat = game.seat_of(client.player);
    if (!seat) return not_allowed("You have no seat in this game.");
    if (!game.is_running())
        return refuse_as(v1::Refusal::WRONG_TURN, game.is_over() ? "The game is over." : "The game has not started.");
    if (request.turn() != game.saved.turn())
        return refuse_as(v1::Refusal::WRONG_TURN, fmt::format("These orders are for turn {}, but it is turn {}.",
                                                              request.turn(), game.saved.turn()));
    if (game.seat(*seat).out()) return not_allowed("Your seat is out of the game.");
    SeatTurn& part = game.match().seats[index(*seat)];
    auto orders = wire::decode(request.orders());
    if (!orders) return invalid(orders.error());
    if (const auto legal = check_orders(*part.view, *orders); !legal) return invalid(legal.error());

    save_draft(house, game, *seat, *orders);
    part.draft = std::move(*orders);
    note_return(house, game, *seat);
    if (game.seat(*seat).ready() != request.ready()) game.edit(*seat).set_ready(request.ready());

    v1::ServerMessage answer;
    answer.mutable_orders_saved()->set_turn(request.turn());
    answer.mutable_orders_saved()->set_ready(request.ready());
    house.outbox.answer(client, std::move(answer));
    return {};
}

void clear_draft(House& house, Game& game, SeatId seat) {
    game.match().seats[index(seat)].draft.reset();
    house.batch.drafts[{game.id(), seat}] = {};
}

std::optional<Time> advance(House& house, Game& game) {
    run_clock(house, game);
    const auto due = due_time(house, game);
    const bool is_due = due && *due <= house.now() && !house.stalled_at;
    if (!is_due && game.present.empty()) return due;
    if (!load(house, game)) return std::nullopt;
    const bool bots_finished = ask_bots(house, game);
    if (!is_due) return due;
    // Otherwise the bots' last answer brings the game back here.
    if (!bots_finished) return std::nullopt;
    resolve(house, game);
    return game.is_over() ? std::nullopt : advance(house, game);
}

}  // namespace brawl::host
