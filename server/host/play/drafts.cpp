#include "server/host/play/drafts.hpp"

#include "server/host/play/play_on.hpp"
#include "server/host/play/stand_ins.hpp"
#include "shared/game/order_check.hpp"
#include "shared/wire/game_codec.hpp"

namespace brawl::host {
namespace {

void save_draft(Game& game, SeatId seat, const Orders& orders) {
    // Encoded afresh, so that fields which this release does not know are not stored.
    v1::Orders message;
    wire::encode(orders, message);
    game.writes().drafts[{game.id(), seat}] = {.turn = game.current().state.turn,
                                               .orders = message.SerializeAsString()};
}

}  // namespace

Verdict submit_orders(Game& game, Request& request, const v1::SubmitOrders& message) {
    const auto seat = game.seat_of(request.client().player);
    if (!seat) return not_allowed("You have no seat in this game.");
    if (!game.is_running()) {
        return refuse_as(v1::Refusal::WRONG_TURN, game.is_over() ? "The game is over." : "The game has not started.");
    }
    if (message.turn() != game.saved().turn()) {
        return refuse_as(v1::Refusal::WRONG_TURN, fmt::format("These orders are for turn {}, but it is turn {}.",
                                                              message.turn(), game.saved().turn()));
    }
    if (game.current().resolving) return refuse_as(v1::Refusal::WRONG_TURN, "The turn has ended.");
    if (game.seat(*seat).out()) return not_allowed("Your seat is out of the game.");
    SeatTurn& part = game.current().seats[index(*seat)];
    auto orders = wire::decode(message.orders());
    if (!orders) return invalid(orders.error());
    // The turn no longer waits for this seat, and whatever else it ordered would go with its stars.
    if (part.draft && part.draft->resign && game.seat(*seat).ready() && (*orders != *part.draft || !message.ready())) {
        return not_allowed("You have resigned, so you can give no more orders.");
    }
    if (const auto legal = check_orders(*part.view, *orders); !legal) return invalid(legal.error());

    save_draft(game, *seat, *orders);
    part.draft = std::move(*orders);
    note_return(game, *seat);
    if (game.record(*seat).has_absence()) game.edit_record(*seat).clear_absence();
    set_play_on(game, *seat, message.ready() && message.play_on());
    if (game.seat(*seat).ready() != message.ready()) game.edit(*seat).set_ready(message.ready());

    v1::ServerMessage answer;
    answer.mutable_orders_saved()->set_turn(message.turn());
    answer.mutable_orders_saved()->set_ready(message.ready());
    request.reply(std::move(answer));
    return {};
}

void clear_draft(Game& game, SeatId seat) {
    game.current().seats[index(seat)].draft.reset();
    game.writes().drafts[{game.id(), seat}] = {};
}

}  // namespace brawl::host
