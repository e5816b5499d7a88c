#include "server/host/turns.hpp"

#include "server/host/absence.hpp"
#include "server/host/bots.hpp"
#include "server/host/clock.hpp"
#include "server/host/lifecycle.hpp"
#include "server/host/shelf.hpp"
#include "shared/game/order_check.hpp"
#include "shared/wire/game_codec.hpp"

namespace brawl::host {
namespace {

/// All that a turn resolves with, as it stood when the turn ended.
struct Moves {
    /// Both by seat.
    std::vector<Orders> orders;
    std::vector<std::string> bot_memories;
    /// The players who have sent nothing.
    std::vector<PlayerId> silent;
};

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

/// Drafts are copied, because a player who enters while the turn resolves is still shown theirs.
Moves gather_moves(const Game& game) {
    Moves moves;
    for (const SeatId id : game.seat_ids()) {
        const v1::SeatInfo& seat = game.seat(id);
        const SeatTurn& part = game.match().seats[index(id)];
        // What a player drafted before a stand-in came is still their word.
        const bool drafted = seat.stand_in() && part.draft && *part.draft != Orders{};
        const bool by_bot = !seat.out() && !is_played_by_hand(seat) && !drafted;
        moves.orders.push_back(by_bot ? part.bot_move->orders : part.draft.value_or(Orders{}));
        moves.bot_memories.push_back(by_bot ? part.bot_move->memory : part.bot_memory);
        if (is_played_by_hand(seat) && !part.draft) moves.silent.push_back(seat.player());
    }
    return moves;
}

void end_turn(House& house, Game& game, const std::vector<PlayerId>& silent, NewTurn next) {
    if (game.deleted) return;
    for (const PlayerId player : silent) {
        const auto seat = game.seat_of(player);
        if (seat && is_played_by_hand(game.seat(*seat))) note_missed_deadline(house, game, *seat);
    }
    begin_turn(house, game, std::move(next));
}

/// A light turn takes less time than handing it to another thread and back.
void resolve_here(House& house, Game& game) {
    const Moves moves = gather_moves(game);
    end_turn(house, game, moves.silent, turn_after(std::move(game.match().state), moves.orders, moves.bot_memories));
}

void resolve_on_worker(House& house, Game& game) {
    game.match().resolving = true;
    house.run_for(game, Lane::heavy,
                  [&house, &game, &state = game.match().state, moves = gather_moves(game)](const std::stop_token&) {
                      NewTurn next = turn_after(state, moves.orders, moves.bot_memories);
                      return [&house, &game, silent = moves.silent, done = std::move(next)]() mutable {
                          end_turn(house, game, silent, std::move(done));
                      };
                  });
}

void load_on_worker(House& house, Game& game) {
    if (game.jobs_running > 0) return;
    house.run_for(game, Lane::heavy, [&house, &game, id = game.id()](const std::stop_token&) {
        return [&house, &game, ahead = read_ahead(house.database_file, id)] {
            // A failure marks the game as damaged, which is all that there is to do about it here.
            if (!game.deleted) std::ignore = load(house, game, ahead);
        };
    });
}

void save_draft(House& house, const Game& game, SeatId seat, const Orders& orders) {
    // Encoded afresh, so that fields which this release does not know are not stored.
    v1::Orders message;
    wire::encode(orders, message);
    house.batch.drafts[{game.id(), seat}] = {.turn = game.match().state.turn, .orders = message.SerializeAsString()};
}

}  // namespace

void begin_turn(House& house, Game& game, NewTurn turn) {
    turn.match.turn_began = house.now();
    game.contents->match = std::move(turn.match);
    const engine::GameState& state = game.match().state;
    house.batch.turns[{game.id(), state.turn}] = std::move(turn.row);
    game.edit().set_turn(state.turn);
    game.edit().set_changed_at(seconds_since_1970());
    for (const SeatId seat : game.seat_ids()) {
        game.edit(seat).set_ready(false);
        game.edit(seat).set_out(state[seat].out);
    }
    if (state.outcome) {
        game.edit().set_state(v1::GAME_STATE_OVER);
        update_rematch_offers(house, game);
        house.log(game, fmt::format("over after {} turns", state.outcome->turns));
    }
    restart_clock(house, game);
}

Verdict submit_orders(House& house, Game& game, Client& client, const v1::SubmitOrders& request) {
    const auto seat = game.seat_of(client.player);
    if (!seat) return not_allowed("You have no seat in this game.");
    if (!game.is_running()) {
        return refuse_as(v1::Refusal::WRONG_TURN, game.is_over() ? "The game is over." : "The game has not started.");
    }
    if (request.turn() != game.saved.turn()) {
        return refuse_as(v1::Refusal::WRONG_TURN, fmt::format("These orders are for turn {}, but it is turn {}.",
                                                              request.turn(), game.saved.turn()));
    }
    if (game.match().resolving) return refuse_as(v1::Refusal::WRONG_TURN, "The turn has ended.");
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
    if (game.contents && game.match().resolving) return std::nullopt;
    run_clock(house, game);
    const auto due = due_time(house, game);
    const bool is_due = due && *due <= house.now() && !house.stalled_at;
    if (!is_due && game.present.empty()) return due;
    if (is_slow_to_load(game)) {
        load_on_worker(house, game);
        return std::nullopt;
    }
    if (!load(house, game)) return std::nullopt;
    const bool bots_finished = ask_bots(house, game);
    if (!is_due) return due;
    // Otherwise the bots' last answer brings the game back here.
    if (!bots_finished) return std::nullopt;
    if (lane_for(game.saved) == Lane::heavy) {
        resolve_on_worker(house, game);
        return std::nullopt;
    }
    resolve_here(house, game);
    return game.is_over() ? std::nullopt : advance(house, game);
}

}  // namespace brawl::host
