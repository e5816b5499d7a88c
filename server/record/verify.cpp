#include "server/record/verify.hpp"

#include "server/engine/turn.hpp"
#include "server/engine/views.hpp"
#include "server/record/state_messages.hpp"
#include "shared/game/order_check.hpp"
#include "shared/game/refusal.hpp"
#include "shared/wire/game_codec.hpp"
#include "shared/wire/parsing.hpp"

namespace brawl::record {
namespace {

Result<engine::GameState> starting_state(const wire::Replay& replay) {
    auto foundation = get_foundation(replay.record().foundation());
    if (!foundation) return std::unexpected(foundation.error());
    if (dice_commitment(foundation->dice_key) != replay.dice_commitment() ||
        dice_key_text(foundation->dice_key) != replay.dice_key()) {
        return refuse("the dice key does not match the hash that was published at the start");
    }
    // Views are equal only if they share their ruleset.
    foundation->rules = replay.rules();
    const auto message = wire::parse_within<v1::TurnState>(replay.record().start(), wire::max_replay_part_memory);
    if (!message) return refuse("the start is {}", message.error());
    auto start = get_state(**message, *foundation);
    if (start && start->seat_count() != replay.record().seat_names_size()) return refuse("the start has other seats");
    return start;
}

Result<> play_turn(engine::GameState& game, std::string_view bytes) {
    if (game.outcome) return refuse("the game was over before it");
    const auto parsed = wire::parse_within<v1::Replay::Turn>(bytes, wire::max_replay_part_memory);
    if (!parsed) return refuse("its record is {}", parsed.error());
    const v1::Replay::Turn& turn = **parsed;
    if (turn.orders_size() != game.seat_count()) return refuse("it does not have orders for each seat");
    std::vector<Orders> orders;
    for (const SeatId seat : seat_ids(game)) {
        auto list = wire::decode(turn.orders(static_cast<int>(seat)));
        if (!list) return std::unexpected(list.error());
        if (const auto legal = check_orders(view_for(game, seat), *list); !legal) {
            return refuse("the orders of seat {} are illegal: {}", index(seat) + 1, legal.error());
        }
        orders.push_back(std::move(*list));
    }
    resolve_turn(game, orders);
    return {};
}

/// One track at a time, because those of a large game do not fit in memory together.
Verdict verify_track(const wire::Replay& replay, engine::GameState game, std::optional<SeatId> seat) {
    const auto views = replay.views(seat);
    if (!views) return {.fault = views.error()};
    const auto matches = [&] { return (*views)[game.turn - 1] == (seat ? view_for(game, *seat) : full_view(game)); };
    if (game.turn != 1 || !matches()) return {.fault = "the first views are not those of the starting state"};

    for (const std::string& turn : replay.record().turns()) {
        const Turn number = game.turn;
        Result<> played = play_turn(game, turn);
        if (played && !matches()) played = refuse("its orders and the dice do not give what was recorded");
        if (!played) return {number - 1, fmt::format("turn {} fails: {}", number, played.error()), number};
    }
    return {.turns = game.turn - 1, .fault = game.outcome ? "" : "the replay stops before the end of the game"};
}

}  // namespace

Verdict verify(const wire::Replay& replay) {
    const auto start = starting_state(replay);
    if (!start) return {.fault = start.error()};
    Verdict earliest = verify_track(replay, *start, std::nullopt);
    for (const SeatId seat : seat_ids(*start)) {
        Verdict verdict = verify_track(replay, *start, seat);
        if (verdict.turns < earliest.turns) earliest = std::move(verdict);
    }
    return earliest;
}

}  // namespace brawl::record
