#include "server/host/play/turns.hpp"

#include <fmt/ranges.h>

#include "server/engine/size.hpp"
#include "server/engine/views.hpp"
#include "server/host/clients/chat.hpp"
#include "server/host/lobby/score.hpp"
#include "server/host/play/absence.hpp"
#include "server/host/play/bots.hpp"
#include "server/host/play/play_on.hpp"
#include "server/host/play/play_out.hpp"
#include "server/host/play/stand_ins.hpp"
#include "server/host/play/turn_clock.hpp"
#include "server/host/rivals/talk.hpp"
#include "server/host/storage/history.hpp"
#include "server/host/storage/loading.hpp"
#include "shared/game/text.hpp"

namespace brawl::host {
namespace {

/// All that a turn resolves with, as it stood when the turn ended.
struct Moves {
    /// Both by seat.
    std::vector<Orders> orders;
    std::vector<std::string> bot_memories;
    /// The players who have sent nothing.
    std::vector<PlayerId> silent;
    SeatSet by_stand_in;
    std::vector<PlayingOn> playing_on;
};

/// What came of them.
struct Resolution {
    /// An exception leaves the turn as it was, with its reason.
    Result<NewTurn> next;
    std::vector<PlayerId> silent;
    SeatSet by_stand_in;
    std::vector<PlayingOn> playing_on;
};

/// When the turn resolves if no one does anything; nothing if it waits for someone.
std::optional<Time> due_time(const Game& game, Time now) {
    if (game.saved().state() != v1::GAME_STATE_PLAYING) return std::nullopt;
    if (game.saved().finishing()) return now;
    bool played_by_hand = false;

    for (const auto& seat : game.saved().seats()) {
        if (is_played_by_hand(seat.info()) && !seat.info().ready()) return deadline_of(game);
        played_by_hand |= is_played_by_hand(seat.info());
    }
    if (played_by_hand) return now;
    // Only bots are left to move. They keep a pace that can be watched, and do not race through a game over days that
    // its players may come back to.
    if (!game.is_attended() || (game.is_over_days() && has_stand_in(game))) return deadline_of(game);
    return game.current().turn_began + Time(game.settings().pace_ms());
}

/// Bots write turns as fast as they are let, so on a disk that is nearly full they wait until a player is with them.
bool waits_for_room(const GameServices& services, Game& game) {
    const bool waits = services.low_on_room && !has_player_left(game.saved());
    if (waits && !game.told_of_low_room && game.contents && !game.present.empty()) {
        announce(game, "The server's disk is nearly full. This game waits until the server's host has made room.");
        game.told_of_low_room = true;
    }
    game.told_of_low_room &= waits;
    return waits;
}

/// Drafts are copied, because a player who enters while the turn resolves is still shown theirs.
Moves gather_moves(const Game& game) {
    Moves moves{.playing_on = seats_playing_on(game)};
    for (const SeatId id : game.seat_ids()) {
        const v1::SeatInfo& seat = game.seat(id);
        const SeatTurn& part = game.current().seats[index(id)];
        // What a player drafted before a stand-in came is still their word.
        const bool drafted = seat.stand_in() && part.draft && *part.draft != Orders{};
        const bool by_bot = !seat.out() && !is_played_by_hand(seat) && !drafted;
        moves.orders.push_back(by_bot ? part.bot_move->orders : part.draft.value_or(Orders{}));
        moves.bot_memories.push_back(by_bot ? part.bot_move->memory : part.bot_memory);
        if (is_played_by_hand(seat) && !part.draft && !seat.ready()) moves.silent.push_back(seat.player());
        if (by_bot && seat.stand_in()) moves.by_stand_in.add(id);
    }
    return moves;
}

Resolution try_turn(const Policy& policy, const engine::GameState& state, const Moves& moves) {
    Resolution resolution{.silent = moves.silent, .by_stand_in = moves.by_stand_in, .playing_on = moves.playing_on};
    try {
        resolution.next = turn_after(state, moves.orders, moves.bot_memories, policy.resolve);
        find_needs(resolution.playing_on, moves.orders, resolution.next->current);
    } catch (const std::exception& error) {
        resolution.next = std::unexpected(error.what());
    }
    return resolution;
}

/// Paused rather than lost: the fault may pass, or lie in orders that the players can change.
void pause_after_failure(Game& game, const std::string& cause) {
    game.current().resolving = false;
    game.edit().set_state(v1::GAME_STATE_PAUSED);
    game.log(fmt::format("turn {} failed: {}", game.saved().turn(), printable(cause, 200)), Log::Topic::faults);
    announce(game, fmt::format("The server failed to resolve turn {}, and has paused the game. Your orders are kept. "
                               "The game's host can resume it to try again.",
                               game.saved().turn()));
}

void end_turn(const GameServices& services, Game& game, Resolution resolution) {
    if (!resolution.next) return pause_after_failure(game, resolution.next.error());
    for (const SeatId seat : game.seat_ids()) note_turn_missed(game, seat, resolution.by_stand_in.contains(seat));
    note_turn_for_stand_ins(game);
    for (const PlayerId player : resolution.silent) {
        const auto seat = game.seat_of(player);
        if (seat && is_played_by_hand(game.seat(*seat))) note_missed_deadline(game, *seat, services.policy);
    }
    begin_turn(game, std::move(*resolution.next), services.clock.now());
    play_on(game, resolution.playing_on);
    keep_chronicle_up(services, game);
}

bool is_slow_to_resolve(const Game& game) {
    // A few milliseconds if every one were rolled.
    constexpr std::int64_t most_quick_dice = 4'000'000;
    // Playing on takes odds to work out.
    if (!seats_playing_on(game).empty()) return true;
    return queue_for(game.saved()) == WorkQueue::heavy || engine::most_dice(game.current().state) > most_quick_dice;
}

/// A light turn takes less time than handing it to another thread and back.
void resolve_here(const GameServices& services, Game& game) {
    end_turn(services, game, try_turn(services.policy, game.current().state, gather_moves(game)));
}

void resolve_on_worker(const GameServices& services, Game& game) {
    game.current().resolving = true;
    Moves moves = gather_moves(game);
    auto finish = [&services, &game](Resolution resolution) { end_turn(services, game, std::move(resolution)); };
    services.jobs.run(
        game, WorkQueue::heavy,
        [&policy = services.policy, &state = game.current().state, moves = std::move(moves)](const std::stop_token&) {
            return try_turn(policy, state, moves);
        },
        std::move(finish));
}

/// For the standings, which then need no replay.
void reveal_strengths(Game& game) {
    const View view = engine::full_view(game.current().state);
    for (const SeatId seat : game.seat_ids()) {
        const Strength strength = view[seat].strength.value_or(Strength{});
        game.edit(seat).set_production(strength.production);
        game.edit(seat).set_ships(strength.ships);
    }
}

void note_departures(Game& game, const TurnReport& report) {
    for (const Event& event : report.events) {
        const bool resigned = event.kind == EventKind::seat_resigned;
        if (resigned) game.edit_record(event.seat).set_resigned(true);
        if (resigned || (event.kind == EventKind::seat_out && game.seat(event.seat).player() != 0)) {
            game.log(fmt::format("{} {}", game.seat(event.seat).name(), resigned ? "has resigned" : "is out"));
        }
    }
}

void note_outcome(Game& game, const Outcome& outcome) {
    for (const SeatId seat : game.seat_ids()) {
        if (outcome.winners.contains(seat)) game.edit().add_winners(game.seat(seat).name());
    }
    const auto& winners = game.saved().winners();
    game.log(winners.empty() ? fmt::format("over after {} turns, in a draw", outcome.turns)
                             : fmt::format("over after {} turns, won by {}", outcome.turns, fmt::join(winners, ", ")));
}

}  // namespace

void begin_turn(Game& game, NewTurn turn, Time now) {
    turn.current.turn_began = now;
    const std::vector<Offer> offers = game.contents->current ? game.current().state.offers : std::vector<Offer>{};
    game.contents->current = std::move(turn.current);
    const engine::GameState& state = game.current().state;
    game.writes().turns[{game.id(), state.turn}] = std::move(turn.row);
    game.edit().set_turn(state.turn);
    game.edit().set_size(engine::size_of(state));
    game.edit().set_changed_at(wire::seconds_of(game.clock().date()));
    for (const SeatId seat : game.seat_ids()) {
        game.edit(seat).set_ready(false);
        game.edit_record(seat).clear_play_on_stopped();
        if (state[seat].out && !game.seat(seat).out()) game.edit(seat).set_out_in_turn(state.turn - 1);
        game.edit(seat).set_out(state[seat].out);
    }
    note_departures(game, state.report);
    let_rivals_speak(game, offers);
    if (state.outcome) {
        game.edit().set_state(v1::GAME_STATE_OVER);
        reveal_strengths(game);
        note_outcome(game, *state.outcome);
        record_results(game, state.outcome->winners);
    }
    restart_clock(game);
}

std::optional<Time> advance(const GameServices& services, Game& game) {
    if (game.contents && game.current().resolving) return std::nullopt;
    const Time now = services.clock.now();
    run_clock(game);
    auto due = waits_for_room(services, game) ? std::nullopt : due_time(game, now);
    if (const auto held = held_until(game); due && held) due = std::max(*due, *held);
    const bool is_due = due && *due <= now && !services.clock.is_stopped();
    if (!is_due && game.present.empty()) return due;
    if (!load(services, game)) return std::nullopt;
    const bool bots_finished = ask_bots(services.jobs, services.policy, game);
    if (!is_due) return due;
    // Otherwise the bots' last answer brings the game back here.
    if (!bots_finished) return std::nullopt;
    if (is_slow_to_resolve(game)) {
        resolve_on_worker(services, game);
        return std::nullopt;
    }
    resolve_here(services, game);
    return game.is_over() ? std::nullopt : advance(services, game);
}

}  // namespace brawl::host
