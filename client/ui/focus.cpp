#include "client/ui/focus.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "client/ui/control_list.hpp"
#include "client/ui/draw.hpp"
#include "client/ui/screen_keyboard.hpp"
#include "client/ui/typing.hpp"

namespace brawl::client::ui {
namespace {

struct Stop {
    ImGuiID id;
    Rect box;
    int layer;
    bool is_field;
    ImGuiID window;
};

enum class Claim : std::uint8_t { none, if_free, always };

struct Focus {
    std::vector<Stop> stops;
    /// By layer, so that closing a dialog gives the focus back.
    std::vector<ImGuiID> focused{0};
    FocusKey key = FocusKey::none;
    Claim claim = Claim::none;
    int layer = 0;
    int layers_opened = 0;
    int top_layer = 0;
    bool navigate = false;
    /// The ring shows from the first use of the keyboard until the next click.
    bool ring = false;
    /// By layer: the control that a click has left the focus on.
    std::vector<ImGuiID> clicked{0};
    /// Enter has been pressed on that one, and no one has taken it.
    bool stray_enter = false;
    bool moved = false;
    /// A text field had the keyboard when the frame began.
    bool typing = false;
    bool pressed = false;
    bool unavailable = false;
    int settling_frames = 0;

    ImGuiID& current() { return focused[top_layer]; }
    void keep_layers_to(int last) {
        focused.resize(last + 1);
        clicked.resize(last + 1);
    }
    bool listens() const { return layer == top_layer && (navigate || top_layer > 0 || typing); }
    /// The page takes keys as commands, so the focus has nowhere to go but its text fields.
    bool fields_only() const { return !navigate && top_layer == 0; }
    bool take(FocusKey wanted) {
        if (key != wanted) return false;
        key = FocusKey::none;
        return true;
    }
};

Focus& focus() {
    static Focus state;
    return state;
}

/// Says whether the control has the focus.
bool add_stop(ImGuiID id, Rect box, bool is_field) {
    Focus& state = focus();
    state.stops.push_back({id, box, state.layer, is_field, ImGui::GetCurrentWindow()->ID});
    ImGuiID& focused = state.focused[state.layer];
    const Claim claim = std::exchange(state.claim, Claim::none);
    if (claim == Claim::always || (claim == Claim::if_free && focused == 0)) focused = id;
    if (ImGui::IsItemActive()) focused = id;
    if (focused != id || !state.listens()) return false;
    if (state.moved && !ImGui::IsRectVisible(box.min + Vec{0, box.size().y}, box.max + Vec{0, 1})) {
        ImGui::SetScrollHereY();
    }
    if (state.moved && !ImGui::IsRectVisible(box.min - Vec{0, 1}, box.max - Vec{0, box.size().y})) {
        ImGui::SetScrollHereY();
    }
    return true;
}

/// A click counts though its control has moved away from a still pointer, as a new turn can make it.
bool was_released_in_place() {
    return ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) && ImGui::IsMousePosValid() &&
           ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] < 25;
}

void draw_focus_ring(Rect box) {
    if (focus().ring) canvas().AddRect(box.min, box.max, ink::white, 9, 0, 1.5F);
}

/// How far `to` lies from `from` in a direction, with a sideways gap counting more. Negative if it lies behind.
float stride(Rect from, Rect to, Vec direction) {
    const Vec offset = to.centre() - from.centre();
    const float gap_x = std::max(to.min.x - from.max.x, from.min.x - to.max.x);
    const float gap_y = std::max(to.min.y - from.max.y, from.min.y - to.max.y);
    const bool level = direction.y == 0;
    if (offset.x * direction.x + offset.y * direction.y <= 0 || (level ? gap_x : gap_y) < -2) return -1;
    const float aside = std::max(0.0F, level ? gap_y : gap_x);
    return 2 + (level ? gap_x : gap_y) + 4 * aside + 0.01F * std::abs(level ? offset.y : offset.x);
}

ImGuiID stop_after(const std::vector<Stop>& stops, std::size_t from, FocusKey key) {
    if (key == FocusKey::next) return stops[(from + 1) % stops.size()].id;
    if (key == FocusKey::previous) return stops[(from + stops.size() - 1) % stops.size()].id;
    const Vec direction{static_cast<float>((key == FocusKey::right) - (key == FocusKey::left)),
                        static_cast<float>((key == FocusKey::down) - (key == FocusKey::up))};
    ImGuiID best = stops[from].id;
    float shortest = FLT_MAX;
    for (const Stop& stop : stops) {
        const float length = stride(stops[from].box, stop.box, direction);
        if (length < 0 || length >= shortest) continue;
        shortest = length;
        best = stop.id;
    }
    return best;
}

/// Whether the key must not take the keyboard from a player who is typing, whose next keys would then do harm.
bool field_holds_on(const Typing& field, FocusKey key, bool fields_only) {
    if (key == FocusKey::up || key == FocusKey::down) return fields_only || !field.passing_through;
    return (key == FocusKey::next || key == FocusKey::previous) && (field.holds_a_line || field.awaited_until > 0);
}

}  // namespace

Touch touch(std::string_view id, Vec size, TouchOptions options) {
    options.enabled = options.enabled && !focus().unavailable;
    if (size.x <= 0) size.x += ImGui::GetContentRegionAvail().x;
    size = {std::max(size.x, 1.0F), std::max(size.y, 1.0F)};
    const Vec corner = ImGui::GetCursorScreenPos();
    Touch result{.box = {corner, corner + size}};
    const Scope scope{id};
    Focus& state = focus();
    const bool released = ImGui::InvisibleButton("control", size) || was_released_in_place();
    const ImGuiID control = ImGui::GetID("control");
    PressJudge& judge = press_judge();
    judge.see_control(control, result.box, state.layer, options.adjustable);
    const bool takes_clicks = options.enabled && judge.takes_clicks(control, result.box);
    list_control(id, result.box, takes_clicks ? Listed::enabled : Listed::disabled, options.words);
    if (!options.enabled) {
        state.claim = Claim::none;
        return result;
    }
    result.hovered = ImGui::IsItemHovered();
    result.held = ImGui::IsItemActive() && !judge.strayed();
    result.pressed = released && !judge.strayed();
    if (ImGui::IsItemActive()) state.clicked[state.layer] = control;
    result.focused = add_stop(control, result.box, false);
    if (result.focused && !state.typing) {
        // After a click, Enter means "done". Pressing the control again would take the choice back.
        const bool by_click = state.clicked[state.layer] == control && !state.ring;
        if (by_click && state.take(FocusKey::enter)) state.stray_enter = true;
        if (state.take(FocusKey::enter) || state.take(FocusKey::space)) result.pressed = true;
        if (options.adjustable) result.nudge = state.take(FocusKey::right) - state.take(FocusKey::left);
        draw_focus_ring(result.box.grown(2));
    }
    if (result.pressed && !options.adjustable) result.pressed = judge.counts_press();
    state.pressed = state.pressed || result.pressed;
    return result;
}

void scroll_by_keys(Rect box) {
    Focus& state = focus();
    const ImGuiWindow& window = *ImGui::GetCurrentWindow();
    if (std::ranges::count(state.stops, window.ID, &Stop::window) > 0) return;
    if (!add_stop(ImGui::GetID("scroll"), box, false) || state.typing) return;
    draw_focus_ring(box.grown(-1));
    // At either end the arrow moves the focus on.
    const int lines = (window.Scroll.y < window.ScrollMax.y && state.take(FocusKey::down)) -
                      (window.Scroll.y > 0 && state.take(FocusKey::up));
    if (lines != 0) ImGui::SetScrollY(window.Scroll.y + 60.0F * static_cast<float>(lines));
}

Unavailable::Unavailable(bool active)
    : active_{active}, outer_{focus().unavailable}, top_{ImGui::GetCursorScreenPos().y} {
    focus().unavailable = outer_ || active;
}

Unavailable::~Unavailable() {
    focus().unavailable = outer_;
    if (!active_ || outer_) return;
    const Vec corner = ImGui::GetWindowPos();
    canvas().AddRectFilled({corner.x, top_}, corner + ImGui::GetWindowSize(),
                           faded(ImGui::GetColorU32(ImGuiCol_WindowBg), 0.65F));
}

bool control_pressed() {
    return focus().pressed;
}

Arrival join_focus(ImGuiID id, Rect box) {
    Focus& state = focus();
    const bool asked_for = state.claim == Claim::always;
    const bool claimed = asked_for || (state.claim == Claim::if_free && state.focused[state.layer] == 0);
    const bool focused = add_stop(id, box, true);
    const bool entered = focused && !state.typing && state.take(FocusKey::enter);
    if (!entered && !(focused && state.moved) && (!claimed || typing_state().guarded)) return Arrival::none;
    state.settling_frames = std::max(state.settling_frames, 1);
    return entered || asked_for ? Arrival::on_purpose : Arrival::in_passing;
}

void default_focus() {
    focus().claim = Claim::if_free;
}

void take_focus() {
    focus().claim = Claim::always;
}

Layer::Layer() : outer_{focus().layer} {
    Focus& state = focus();
    state.layer = ++state.layers_opened;
    if (std::cmp_less_equal(state.focused.size(), state.layer)) state.keep_layers_to(state.layer);
}

Layer::~Layer() {
    focus().layer = outer_;
}

int current_layer() {
    return focus().layer;
}

int top_layer() {
    return focus().layers_opened;
}

bool escape_pressed() {
    Focus& state = focus();
    if (state.layer != state.top_layer || !state.take(FocusKey::escape)) return false;
    state.settling_frames = 2;
    return true;
}

bool take_enter_after_click() {
    const bool taken = std::exchange(focus().stray_enter, false);
    if (taken) focus().settling_frames = 2;
    return taken;
}

bool enter_unused() {
    const Focus& state = focus();
    return state.stray_enter || (state.key == FocusKey::enter && state.top_layer > 0 && !state.typing);
}

void swallow_key() {
    focus().key = FocusKey::none;
}

bool keyboard_taken() {
    return focus().top_layer > 0 || focus().typing || typing();
}

bool one_dialog_has_keyboard() {
    return focus().top_layer == 1 && !focus().typing && !typing();
}

bool pointer_taken() {
    return ImGui::GetIO().WantCaptureMouse;
}

void begin_focus(FocusKey key, bool navigate) {
    Focus& state = focus();
    if (navigate != state.navigate) state.focused[0] = 0;
    state.key = key;
    state.navigate = navigate;
    state.stops.clear();
    state.pressed = state.stray_enter = false;
    press_judge().begin_frame();
    if (key == FocusKey::enter && !state.typing && !press_judge().counts_enter()) swallow_key();
    state.settling_frames = std::max(0, state.settling_frames - 1);
    state.layers_opened = 0;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) state.ring = false;
    typing_state().escaped = state.typing && key == FocusKey::escape;
    if (!state.typing) return;
    // The keys of the focus leave a text field, and so does a click anywhere else.
    const Typing& field = typing_state();
    const Vec pointer = ImGui::GetMousePos();
    const bool at_field = field.box.contains(pointer) || (field.keyboard_shown && field.keyboard_box.contains(pointer));
    const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    if (field_holds_on(field, key, state.fields_only())) state.key = FocusKey::none;
    const bool to_next_field = state.fields_only() && (key == FocusKey::next || key == FocusKey::previous);
    if ((state.key != FocusKey::none && !to_next_field) || (clicked && (!at_field || field.awaited_until > 0))) {
        stop_typing();
    }
    if (state.fields_only()) state.take(FocusKey::escape);
}

bool focus_settling() {
    return focus().settling_frames > 0 || focus().moved;
}

void end_focus() {
    Focus& state = focus();
    state.layer = state.layers_opened;
    draw_screen_keyboard();
    state.layer = 0;
    for (const ImGuiPopupData& list : ImGui::GetCurrentContext()->OpenPopupStack) {
        if (list.Window != nullptr) ImGui::BringWindowToDisplayFront(list.Window);
    }
    end_typing_frame(state.layers_opened);
    press_judge().end_frame(state.layers_opened);
    const bool same_layer = state.top_layer == state.layers_opened;
    if (state.pressed || !same_layer) state.settling_frames = std::max(state.settling_frames, 2);
    // The rest of a double press must not fall on the dialog that it opened, nor on what a closed one uncovers.
    if (!same_layer) press_judge().spent = true;
    state.top_layer = state.layers_opened;
    state.keep_layers_to(state.top_layer);
    state.moved = false;
    state.typing = typing();
    std::erase_if(state.stops, [&](const Stop& stop) { return stop.layer != state.top_layer; });
    const bool among_fields = state.typing && state.fields_only();
    if (among_fields) {
        std::erase_if(state.stops, [](const Stop& stop) { return !stop.is_field; });
        if (state.key != FocusKey::none) state.current() = typing_state().field;
    }
    const auto here = std::ranges::find(state.stops, state.current(), &Stop::id);
    if (here == state.stops.end() && std::exchange(state.current(), 0) != 0) {
        state.settling_frames = std::max(state.settling_frames, 1);
    }
    if (state.clicked.back() != state.current()) state.clicked.back() = 0;
    const bool moves = state.key >= FocusKey::next && state.key <= FocusKey::right;
    if (!moves || !same_layer || state.stops.empty() || (state.fields_only() && !among_fields)) return;
    state.current() = here == state.stops.end() ? state.stops.front().id
                                                : stop_after(state.stops, here - state.stops.begin(), state.key);
    state.ring = state.moved = true;
}

}  // namespace brawl::client::ui
