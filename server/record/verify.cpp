#include "server/record/verify.hpp"

#include "server/engine/size.hpp"
#include "server/engine/turn.hpp"
#include "server/engine/views.hpp"
#include "server/record/earlier_dice.hpp"
#include "server/record/state_messages.hpp"
#include "shared/game/order_check.hpp"
#include "shared/game/refusal.hpp"
#include "shared/wire/game_codec.hpp"
#include "shared/wire/parsing.hpp"

namespace brawl::record {
namespace {

Result<engine::GameState> starting_state(const wire::Replay& replay) {
    auto foundation = get_foundation(replay.head().foundation());
    if (!foundation) return std::unexpected(foundation.error());
    if (dice_commitment(foundation->dice_key) != replay.dice_commitment() ||
        dice_key_text(foundation->dice_key) != replay.dice_key()) {
        return refuse("the dice key does not match the hash that was published at the start");
    }
    if (replay.head().has_earlier_dice() && key_after(replay.head().earlier_dice()) != foundation->dice_key) {
        return refuse("the dice key does not follow from the earlier dice");
    }
    // Views are equal only if they share their ruleset.
    foundation->rules = replay.rules();
    const auto message = wire::parse_within<v1::TurnState>(replay.head().start(), wire::max_replay_part_memory);
    if (!message) return refuse("the start is {}", message.error());
    auto start = get_state(**message, *foundation);
    if (start && start->seat_count() != replay.head().seat_names_size()) return refuse("the start has other seats");
    return start;
}

/// `views` are the seats' own, and have been confirmed.
Result<> play_turn(engine::GameState& game, std::span<const std::shared_ptr<const View>> views,
                   std::string_view bytes) {
    if (game.outcome) return refuse("the game was over before it");
    const auto parsed = wire::parse_within<v1::Replay::Turn>(bytes, wire::max_replay_part_memory);
    if (!parsed) return refuse("its record is {}", parsed.error());
    const v1::Replay::Turn& turn = **parsed;
    if (turn.orders_size() != game.seat_count()) return refuse("it does not have orders for each seat");
    std::vector<Orders> orders;
    for (const SeatId seat : seat_ids(game)) {
        auto list = wire::decode(turn.orders(static_cast<int>(seat)));
        if (!list) return std::unexpected(list.error());
        if (const auto legal = check_orders(*views[index(seat)], *list); !legal) {
            return refuse("the orders of seat {} are illegal: {}", index(seat) + 1, legal.error());
        }
        orders.push_back(std::move(*list));
    }
    resolve_turn(game, orders);
    return {};
}

bool shows(const wire::ReplayTurn& turn, const engine::GameState& game) {
    for (const SeatId seat : seat_ids(game)) {
        if (*turn.views[index(seat)] != view_for(game, seat)) return false;
    }
    return *turn.views.back() == full_view(game);
}

}  // namespace

Verification verify(const wire::Replay& replay) {
    auto game = starting_state(replay);
    if (!game) return {.fault = game.error()};
    wire::Tracks tracks;
    for (const SeatId seat : seat_ids(*game)) tracks.emplace_back(seat);
    tracks.emplace_back();

    Verification verified;
    const Key own_key = game->dice_key;
    std::vector<std::shared_ptr<const View>> views;
    const Result<> read = replay.read(tracks, 1, [&](const wire::ReplayTurn& turn) {
        if (views.empty()) {
            if (!shows(turn, *game)) verified.fault = "the first views are not those of the starting state";
        } else {
            const Turn number = game->turn;
            game->dice_key = key_of_turn(replay.head().earlier_dice(), own_key, number);
            Result<> played = play_turn(*game, views, turn.orders);
            // The server was upgraded before this turn, or the game has had its limits all along.
            if (turn.views.back()->fleet_limit != 0) engine::impose_limits(*game);
            if (played && !shows(turn, *game)) played = refuse("its orders and the dice do not give what was recorded");
            verified = played
                           ? Verification{.turns = number}
                           : Verification{number - 1, fmt::format("turn {} fails: {}", number, played.error()), number};
        }
        views = turn.views;
        return verified.fault.empty();
    });
    if (!read) verified.fault = read.error();
    if (verified.fault.empty() && !game->outcome) verified.fault = "the replay stops before the end of the game";
    return verified;
}

}  // namespace brawl::record
