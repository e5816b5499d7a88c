#include "server/host/play/current_turn.hpp"

#include "server/engine/size.hpp"
#include "server/engine/views.hpp"
#include "server/record/state_codec.hpp"
#include "shared/wire/game_codec.hpp"

namespace brawl::host {
namespace {

NewTurn new_turn(engine::GameState state, const v1::SavedTurn& cause) {
    store::TurnRow row{.state = record::encode_state(state), .cause = cause.SerializeAsString()};
    return {.current = open_turn(std::move(state), cause), .row = std::move(row)};
}

}  // namespace

CurrentTurn open_turn(engine::GameState state, const v1::SavedTurn& cause) {
    CurrentTurn current{.state = std::move(state)};
    current.dice_commitment = record::dice_commitment(current.state.dice_key);
    current.seats.reserve(current.state.seats.size());
    for (const SeatId seat : seat_ids(current.state)) {
        auto view = std::make_shared<View>(engine::view_for(current.state, seat));
        // It has room for every seat's fleets, and a server keeps thousands of views.
        view->fleets.shrink_to_fit();
        const int number = static_cast<int>(seat);
        current.seats.push_back({.view = std::move(view),
                                 .bot_memory = number < cause.bot_memories_size() ? cause.bot_memories(number) : ""});
    }
    return current;
}

NewTurn first_turn(engine::GameState start) {
    return new_turn(std::move(start), {});
}

NewTurn turn_after(engine::GameState state, const std::vector<Orders>& orders,
                   const std::vector<std::string>& bot_memories, const TurnResolver& resolve) {
    v1::SavedTurn cause;
    for (const Orders& list : orders) wire::encode(list, *cause.add_orders());
    for (const std::string& memory : bot_memories) cause.add_bot_memories(memory);
    resolve(state, orders);
    engine::impose_limits(state);
    return new_turn(std::move(state), cause);
}

}  // namespace brawl::host
