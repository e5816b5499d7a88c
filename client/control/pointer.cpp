#include "client/control/controller.hpp"

// The pointer's gestures on the map.
namespace brawl::client {

void GameController::press() {
    pointer_used();
    if (!pointer_.place || frame_.battle_showing || dialog_ != GameDialog::none) return;
    // It may have been meant for the lobby, but does no harm on the map.
    if (turn_.stance_before == Stance::in_lobby) is_late_press();
    drag_ = Drag::undecided;
    pressed_star_ = pointer_.star;
    pressed_again_ = frame_.second_press;
    pressed_in_mid_line_ = chat_.has_keyboard() && !chat_.text.empty();
}

void GameController::move_pressed(float points) {
    if (drag_ != Drag::undecided || points <= 5) return;
    // With a tool in hand a click gives an order, which a slip of the hand must not turn into a drag.
    if (tool_ != Tool::select && (points <= 16 || (pressed_star_ && pointer_.aimed() == pressed_star_))) return;
    // The rally tool draws its line from the selection, so a drag from there ends as a click does.
    if (tool_ == Tool::rally && pressed_star_ && is_selected(*pressed_star_)) return;
    drag_ = Drag::pan;
    if (!can_order()) return;
    if (pointer_.adds && tool_ == Tool::select) {
        drag_ = Drag::box;
    } else if (pressed_star_ && owns(*pressed_star_)) {
        if (!is_selected(*pressed_star_)) select_star(*pressed_star_);
        tool_ = Tool::select;
        drag_ = Drag::aim;
    }
}

void GameController::release(const std::vector<StarId>& boxed) {
    const std::optional<StarId> target = aimed_star();
    const Drag drag = std::exchange(drag_, Drag::none);
    if (drag == Drag::undecided) click();
    if (drag == Drag::aim && sources().empty()) return complain("That star is no longer yours to send from");
    if (drag == Drag::aim && !pointer_.aimed()) notify("No star is there, so nothing was ordered");
    if (drag == Drag::aim && target && target != pressed_star_) send_to(*target);
    if (drag != Drag::box) return;
    std::vector<StarId> stars = sources();
    std::ranges::copy_if(boxed, std::back_inserter(stars),
                         [&](StarId star) { return owns(star) && !is_selected(star); });
    select({.stars = std::move(stars)});
}

void GameController::click() {
    // Only in a crowd of fleets does the second click mean something of its own: the next fleet.
    if (!pointer_.place || (pressed_again_ && !(clicked_a_fleet_ && pointer_.fleet))) return;
    clicked_a_fleet_ = pointer_.fleet && tool_ == Tool::select && !pointer_.pings;
    in_panels_ = false;
    if (pointer_.pings && state().own_seat()) return ping(*pointer_.place, pressed_in_mid_line_);
    if (tool_ != Tool::select) return use_tool(pointer_.aimed(), *pointer_.place);
    if (pointer_.star) return pointer_.adds ? toggle_star(*pointer_.star) : select_star(*pointer_.star);
    if (const FleetView* fleet = find_fleet(view(), pointer_.fleet)) return select({.fleet = *fleet});
    select({.sentry = pointer_.sentry, .move = pointer_.move});
}

void GameController::right_click() {
    pointer_used();
    if (cancel_drag() || !pointer_.place || frame_.battle_showing || dialog_ != GameDialog::none) return;
    const auto star = pointer_.star ? pointer_.star : pointer_.nearest_star;
    if (!star || !can_order() || (tool_ != Tool::select && tool_ != Tool::send)) return take_tool(Tool::select);
    if (frame_.second_press) return notify("Two quick clicks send once");
    send_to(*star);
}

std::optional<StarId> GameController::aimed_star() const {
    const std::vector<StarId>& from = sources();
    const bool deliberate = drag_ == Drag::aim || tool_ == Tool::send;
    if (from.empty() || (!deliberate && (tool_ != Tool::select || drag_ != Drag::none))) return std::nullopt;
    const auto target = cursor_.leads ? cursor_.star : deliberate ? pointer_.aimed() : pointer_.star;
    if (!target || (from.size() == 1 && target == from.front())) return std::nullopt;
    if (deliberate) return target;
    // Merely pointing at a star shows the aim only where there is something to send.
    return is_selected(*target) || ships_available(view(), orders(), from).empty() ? std::nullopt : target;
}

}  // namespace brawl::client
