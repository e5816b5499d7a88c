#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/ui/text/line_editor.hpp"
#include "client/ui/theme.hpp"

// Which text field has the keyboard, and the keys on their way to it.
namespace brawl::client::ui {

struct Keystroke {
    enum class Kind : std::uint8_t {
        text,
        left,
        right,
        home,
        end,
        backspace,
        erase,
        select_all,
        cut,
        copy,
        paste,
        undo,
        redo,
        enter,
    };
    Kind kind = Kind::text;
    std::string text;
    bool selecting = false;
    bool by_word = false;
};

/// For the field that has the keyboard, which takes it when it is next drawn.
void feed_typing(Keystroke keystroke);
/// Whether a text field has the keyboard.
bool typing();
/// Whether the field that has it was given this very string.
bool is_being_typed(const std::string& value);

/// The state behind these functions, for the toolkit alone.
struct Typing {
    /// 0 while no field has the keyboard. The editor keeps the last line after that.
    ImGuiID field = 0;
    /// Only to compare.
    const std::string* value = nullptr;
    int layer = 0;
    Rect box;
    LineEditor editor;
    std::vector<Keystroke> keystrokes;
    /// How far the text has moved to keep the caret in sight, in points.
    float scrolled = 0;
    /// The player has changed the line and not entered it.
    bool unfinished = false;
    /// While this holds, only the player can take the keyboard from the field.
    bool guarded = false;
    /// The focus has only come by, and the player has typed nothing since, so the arrows may carry it on.
    bool passing_through = false;
    /// Tab does not leave it: it holds a line that the next Enter is meant to send.
    bool holds_a_line = false;
    /// Esc has ended the typing in this frame.
    bool escaped = false;
    /// The limit of a field that has had no room for what was typed or pasted. The frame loop says so, and clears it.
    std::optional<std::size_t> overfilled_at;
    bool drawn = false;
    /// Until when keys wait for a guarded field that has left the screen. 0 while it is there.
    double awaited_until = 0;
    bool keyboard_shown = false;
    Rect keyboard_box;
};
Typing& typing_state();
void stop_typing();
/// For the focus, at the end of each frame.
void end_typing_frame(int top_layer);

}  // namespace brawl::client::ui
