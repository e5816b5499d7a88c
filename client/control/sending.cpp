#include "client/control/controller.hpp"
#include "client/control/star_settings.hpp"
#include "client/session/planning/order_list.hpp"
#include "shared/game/order_check.hpp"

// The tools, and sending ships.
namespace brawl::client {

void GameController::take_tool(Tool wanted) {
    ally_asked_.reset();
    if ((wanted == Tool::send || wanted == Tool::rally) && sources().empty()) {
        return complain("Select one of your stars first");
    }
    if (wanted == Tool::send && ships_available(view(), orders(), sources()).empty()) {
        return complain("No ships are free to send");
    }
    tool_ = wanted;
    dialog_ = GameDialog::none;
    in_panels_ = false;
    cancel_drag();
    cursor_.place = cursor_.star ? view().stars[*cursor_.star].position : frame_.map_centre;
}

void GameController::use_tool(std::optional<StarId> star, Point place) {
    if (tool_ == Tool::ping) return ping(place);
    if (tool_ == Tool::send && star) return send_to(*star);
    if (!star && tool_ != Tool::sentry) notify("No star is there, so nothing was ordered");
    bool done = true;
    if (tool_ == Tool::sentry) done = order([&](Orders& all) { all.frontier.builds.push_back({.place = place}); });
    if (tool_ == Tool::rally && star) done = rally_at(*this, sources(), *star);
    if (tool_ == Tool::cast && star) done = cast_on(*star);
    if (done) tool_ = Tool::select;
}

const Prospect* GameController::prospect() {
    const auto target = aimed_star();
    if (!target) return nullptr;
    return &prospect_.get({plan_version_, selection_version_, *target, sending_}, odds_cache_,
                          [&] { return aim(view(), orders(), odds_cache_, sources(), *target, sending_); });
}

Ships GameController::ships_to_send() {
    const Prospect* aimed = prospect();
    if (aimed != nullptr && aimed->refusal.empty()) return aimed->ships;
    return ships_meant(sending_.amount, ships_available(view(), orders(), sources()));
}

void GameController::change_amount(int ships) {
    const int wanted = std::max(1, ships_to_send().total() + ships);
    sending_.amount = {Amount::Mode::by_type, mixed_share(ships_available(view(), orders(), sources()), wanted)};
}

void GameController::send_to(StarId target) {
    const Prospect plan = aim(view(), orders(), odds_cache_, sources(), target, sending_);
    if (!plan.refusal.empty()) return complain(plan.refusal);
    pending_.push_back({sources(), target, sending_});
    turn_.playing_on = false;
    tool_ = Tool::select;
    selection_.gathering = false;
    cursor_.star = selection_.stars.front();
    send_pending();
}

void GameController::send_pending() {
    while (!pending_.empty() && try_send(pending_.front())) pending_.pop_front();
}

bool GameController::try_send(const PendingSend& send) {
    Orders others = orders();
    const std::vector<Move>& moves = planner_.moves();
    const std::size_t place = send.replaces ? std::ranges::find(moves, *send.replaces) - moves.begin() : 0;
    // The player has changed or deleted that launch since, and the later word stands.
    if (send.replaces && place == moves.size()) return true;
    if (send.replaces) replace_move(view(), others, place, {});

    const Prospect plan = aim(view(), others, odds_cache_, send.sources, send.target, send.sending);
    if (!plan.settled) return false;
    if (!plan.refusal.empty()) {
        complain(plan.refusal);
    } else if (send.replaces) {
        replace_launch(place, plan.moves.front());
    } else {
        order([&](Orders& all) { add_moves(all, plan.moves); });
    }
    return true;
}

void GameController::replace_launch(std::size_t place, const Move& move) {
    const bool selected = selection_.move == place;
    const Move old = planner_.moves()[place];
    if (move == old) return;
    const std::string gesture = move.ships.empty() ? "" : "launch " + std::to_string(place);
    std::size_t new_place = place;
    if (!order([&](Orders& all) { new_place = replace_move(view(), all, place, move); }, gesture) || !selected) return;
    if (move.ships.empty()) return select_star(old.from);
    selection_.move = new_place;
}

void GameController::change_launch(const Move& move) {
    if (selection_.move) replace_launch(*selection_.move, move);
}

void GameController::set_launch_amount(Amount::Mode mode) {
    if (!selection_.move) return;
    const Move& move = planner_.moves()[*selection_.move];
    // Two presses in a row both mean this launch, and the later one stands.
    std::erase_if(pending_, [&](const PendingSend& send) { return send.replaces == move; });
    pending_.push_back({{move.from}, move.to, {{mode}, false, move.delay, move.retreat_percent}, move});
    send_pending();
}

Ships GameController::launch_pool() const {
    const Move& move = planner_.moves()[*selection_.move];
    return free_ships(view(), orders(), move.from) + move.ships;
}

const GarrisonAdvice* GameController::garrison_advice() {
    // It knows nothing of a challenge's goal, and would often lead away from it.
    if (view().rules->goal.enabled) return nullptr;
    if (garrisons_put_off_ || !can_order() || planner_.threats().empty()) return nullptr;
    const auto& advice = garrison_advice_.get(plan_version_, odds_cache_,
                                              [&] { return advise_on_garrisons(view(), orders(), odds_cache_); });
    return advice && advice->kind != GarrisonAdvice::Kind::nothing ? &*advice : nullptr;
}

}  // namespace brawl::client
