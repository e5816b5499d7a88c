#include "server/record/replay_writer.hpp"

#include "server/engine/views.hpp"
#include "server/record/state_messages.hpp"

namespace brawl::record {

ReplayWriter::ReplayWriter(const engine::GameState& start, const std::string& game_name,
                           std::span<const std::string> seat_names, const v1::EarlierDice& earlier_dice)
    : ReplayWriter(start.rules, start.seat_count()) {
    v1::Replay head;
    head.set_game_name(game_name);
    for (const std::string& name : seat_names) head.add_seat_names(name);
    head.set_dice_commitment(dice_commitment(start.dice_key));
    head.set_dice_key(dice_key_text(start.dice_key));
    put_foundation(start, *head.mutable_foundation());
    head.set_start(encode_state(start));
    if (!earlier_dice.stretches().empty()) *head.mutable_earlier_dice() = earlier_dice;
    opening_ = wire::replay_opening(head);
    add_turn({}, start);
}

void ReplayWriter::add_turn(std::span<const Orders> orders, const engine::GameState& after) {
    std::vector<View> views;
    views.push_back(full_view(after));
    for (const SeatId seat : seat_ids(after)) views.push_back(view_for(after, seat));
    chapters_.add_turn(orders, std::move(views));
}

}  // namespace brawl::record
