#include "client/ui/typing.hpp"

#include <algorithm>
#include <utility>

#include "client/ui/frame.hpp"

namespace brawl::client::ui {
namespace {

/// A pause of this long shows that the player has seen that the field is gone.
constexpr double seconds_to_notice = 3;

}  // namespace

Typing& typing_state() {
    static Typing state;
    return state;
}

bool typing() {
    return typing_state().field != 0;
}

bool is_being_typed(const std::string& value) {
    return typing() && typing_state().value == &value;
}

void feed_typing(Keystroke keystroke) {
    Typing& state = typing_state();
    if (!typing()) return;
    if (state.awaited_until > 0) state.awaited_until = now() + seconds_to_notice;
    state.passing_through = false;
    state.keystrokes.push_back(std::move(keystroke));
}

void stop_typing() {
    Typing& state = typing_state();
    state.field = 0;
    state.keystrokes.clear();
    state.guarded = state.keyboard_shown = false;
    state.awaited_until = 0;
}

void end_typing_frame(int top_layer) {
    Typing& state = typing_state();
    const bool drawn = std::exchange(state.drawn, false);
    if (!state.guarded && (!drawn || state.layer != top_layer)) stop_typing();
    if (drawn || !typing()) return;

    // The rest of a half-typed line must not run as commands, and goes to the field if that comes back.
    if (state.awaited_until == 0) {
        state.awaited_until = now() + seconds_to_notice;
        request_frame();
    }
    request_frame_in(state.awaited_until - now());
    const bool entered = std::ranges::count(state.keystrokes, Keystroke::Kind::enter, &Keystroke::kind) > 0;
    if (entered || now() >= state.awaited_until) stop_typing();
}

}  // namespace brawl::client::ui
