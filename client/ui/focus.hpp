#pragma once

#include <string_view>

#include "client/ui/press_judge.hpp"
#include "client/ui/theme.hpp"

// Pointer and keyboard handling that all controls share. Tab and the arrows move the focus, Enter and Space press.
namespace brawl::client::ui {

struct Touch {
    Rect box;
    bool hovered = false;
    /// The left button went down here and is still down.
    bool held = false;
    /// Clicked, or pressed by keyboard.
    bool pressed = false;
    bool focused = false;
    /// Left or right arrow on a focused control that is `adjustable`: -1, 0 or 1.
    int nudge = 0;
};

struct TouchOptions {
    bool enabled = true;
    bool adjustable = false;
    /// Its label or value, by which tests and scripts can find it too.
    std::string_view words;
};

/// Takes `size` from the layout for a control that the caller draws. A width of 0 fills the line.
/// `id` is unique within its panel or `Scope`.
Touch touch(std::string_view id, Vec size, TouchOptions options = {});
/// Lets the open panel or region, which scrolls, take the focus and the arrows if it has no control to take them.
void scroll_by_keys(Rect box);

/// While one lives that is `active`, the controls of the open panel take no input, and all from here down is dimmed.
class Unavailable {
public:
    explicit Unavailable(bool active);
    ~Unavailable();
    Unavailable(const Unavailable&) = delete;
    Unavailable& operator=(const Unavailable&) = delete;

private:
    bool active_;
    bool outer_;
    float top_;
};

/// Gives the next control the focus if nothing has it, so that Enter presses it.
void default_focus();
/// Gives the next control the focus. A text field starts to take typing.
void take_focus();

/// Keeps the ids of repeated rows apart.
class Scope {
public:
    explicit Scope(std::size_t row) { ImGui::PushID(static_cast<int>(row)); }
    explicit Scope(std::string_view name) { ImGui::PushID(name.data(), name.data() + name.size()); }
    ~Scope() { ImGui::PopID(); }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
};

/// While one is drawn, only the controls of the last one take the keyboard. Dialogs and open lists are layers.
class Layer {
public:
    Layer();
    ~Layer();
    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;

private:
    int outer_;
};

/// The layer being drawn, and the last one opened in this frame. The page itself is 0.
int current_layer();
int top_layer();

/// True once for a press of Esc, and only for a caller in the top layer.
bool escape_pressed();
/// True once for an Enter that follows a click, which presses nothing. Call it after the controls are drawn.
bool take_enter_after_click();
/// Whether this frame's Enter has done nothing: such a one, or one in a dialog with no control in focus.
bool enter_unused();
/// Keeps this frame's key from moving the focus or pressing anything.
void swallow_key();
/// Whether a dialog, an open list or a text field has the keyboard, so that keys are no commands.
bool keyboard_taken();
/// Whether one dialog has it, with no list, other dialog or text field on top.
bool one_dialog_has_keyboard();
/// Whether the pointer is over a panel, or drags one of its controls.
bool pointer_taken();

/// Whether any control has been pressed in this frame.
bool control_pressed();

enum class FocusKey : std::uint8_t { none, next, previous, up, down, left, right, enter, space, escape };

/// For the bridge. Without `navigate`, only layers and text fields take keys.
void begin_focus(FocusKey key, bool navigate);
void end_focus();
/// Whether the focus needs another frame to reach its place, so that the next key should wait.
bool focus_settling();
/// How the focus has just come to a text field, if it has.
enum class Arrival : std::uint8_t { none, in_passing, on_purpose };
/// For the text field: joins the last item to the focus order. It begins typing on any arrival.
Arrival join_focus(ImGuiID id, Rect box);

}  // namespace brawl::client::ui
