#include <algorithm>
#include <cmath>
#include <utility>

#include "client/ui/control_list.hpp"
#include "client/ui/controls.hpp"
#include "client/ui/fonts.hpp"
#include "client/ui/frame.hpp"
#include "client/ui/screen_keyboard.hpp"
#include "client/ui/typing.hpp"
#include "shared/game/unicode.hpp"

namespace brawl::client::ui {
namespace {

constexpr float field_padding = 10;

const ShapedText& shape_line(std::string_view line, bool secret) {
    if (!secret) return shaped(line, Font::body, 0, Direction::of_the_writer);
    return shaped(to_utf8(std::u32string(letter_bounds(to_characters(line)).size() - 1, U'•')), Font::body);
}

/// In points from the text's left edge. The caret follows the letter before it, whichever way that runs.
float caret_offset(const ShapedText& line, std::size_t caret) {
    if (line.letters.empty()) return 0;
    const LetterBox& letter = line.letters[std::clamp<std::size_t>(caret, 1, line.letters.size()) - 1];
    return (letter.right_to_left == (caret > 0) ? letter.left : letter.right) / scale();
}

/// Where the text's left edge is while its beginning is in sight.
float resting_edge(const ShapedText& line, Rect inside) {
    return line.right_to_left ? inside.max.x - line.width / scale() : inside.min.x;
}

void apply_keystroke(const Keystroke& key, LineEditor& editor, bool secret) {
    using enum Keystroke::Kind;
    using Move = LineEditor::Move;
    const Move back = key.by_word ? Move::word_back : Move::letter_back;
    const Move on = key.by_word ? Move::word_on : Move::letter_on;
    switch (key.kind) {
        case text: return editor.type(key.text);
        case left:
        case right:
            return editor.move((key.kind == right) == shape_line(editor.text(), secret).right_to_left ? back : on,
                               key.selecting);
        case home: return editor.move(Move::start, key.selecting);
        case end: return editor.move(Move::end, key.selecting);
        case backspace: return editor.erase(back);
        case erase: return editor.erase(on);
        case select_all: return editor.select_all();
        case cut:
        case copy:
            if (secret || editor.selected_text().empty()) return;
            copy_to_clipboard(editor.selected_text());
            if (key.kind == cut) editor.erase(on);
            return;
        case paste:
            if (const char* held = ImGui::GetClipboardText()) editor.paste(held);
            return;
        case undo: return editor.undo();
        case redo: return editor.redo();
        case enter: return;
    }
}

/// Says whether one of them was Enter. Those after it wait for the next frame.
bool apply_keystrokes(Typing& state, bool secret) {
    while (!state.keystrokes.empty()) {
        const Keystroke key = state.keystrokes.front();
        state.keystrokes.erase(state.keystrokes.begin());
        if (key.kind == Keystroke::Kind::enter) return true;
        const std::string before = state.editor.text();
        apply_keystroke(key, state.editor, secret);
        if (state.editor.text() != before) state.unfinished = state.guarded = !state.editor.text().empty();
    }
    return false;
}

void begin_typing(ImGuiID field, const std::string& value, const FieldOptions& options, bool by_pointer) {
    Typing& state = typing_state();
    // A line that moves to another field, as chat does when the game starts, takes its waiting keys along.
    auto waiting = value == state.editor.text() ? std::move(state.keystrokes) : std::vector<Keystroke>{};
    stop_typing();
    state.keystrokes = std::move(waiting);
    state.field = field;
    // Coming back to a half-typed line goes on with it, where any other text is ready to be typed over.
    state.unfinished = options.takes_more_lines ? !value.empty() : state.unfinished && value == state.editor.text();
    state.guarded = state.unfinished;
    state.editor = LineEditor{value, options.max_characters};
    state.scrolled = 0;
    if (!by_pointer && !state.unfinished) state.editor.select_all();
}

/// A click places the caret, a drag selects, and a double click takes a word.
void follow_pointer(LineEditor& editor, const ShapedText& line, float edge) {
    const bool pressed = ImGui::IsItemActivated();
    if (!pressed && !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3)) return;
    const auto distance = [&](std::size_t at) {
        return std::abs(edge + caret_offset(line, at) - ImGui::GetMousePos().x);
    };
    std::size_t nearest = 0;
    for (std::size_t at = 1; at <= line.letters.size(); ++at) {
        if (distance(at) < distance(nearest)) nearest = at;
    }
    editor.place_caret(nearest, !pressed || ImGui::GetIO().KeyShift);
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) editor.select_word();
}

/// Gives the text's left edge.
float scroll_to_caret(Typing& state, const ShapedText& line, Rect inside) {
    const float resting = resting_edge(line, inside);
    const float caret = resting + caret_offset(line, state.editor.caret());
    const float hidden = std::max(0.0F, line.width / scale() - inside.size().x);
    state.scrolled = std::min(std::max(state.scrolled, inside.min.x - caret), inside.max.x - caret);
    state.scrolled =
        line.right_to_left ? std::clamp(state.scrolled, 0.0F, hidden) : std::clamp(state.scrolled, -hidden, 0.0F);
    return resting + state.scrolled;
}

/// The caret does not blink, which would need frames at rest.
void draw_caret_and_selection(const LineEditor& editor, const ShapedText& line, Vec corner) {
    const auto fill = [&](float left, float right, Ink colour) {
        const auto on_a_pixel = [&](float offset) { return std::round((corner.x + offset) * scale()) / scale(); };
        canvas().AddRectFilled({on_a_pixel(left), corner.y - 1},
                               {on_a_pixel(right), corner.y + line_height(Font::body) + 1}, colour);
    };
    const auto [first, last] = editor.selection();
    for (std::size_t at = first; at < std::min(last, line.letters.size()); ++at) {
        fill(line.letters[at].left / scale(), line.letters[at].right / scale(), faded(ink::primary, 0.55F));
    }
    const float caret = caret_offset(line, editor.caret());
    fill(caret, caret + 1, ink::text);
}

}  // namespace

Edit text_field(std::string_view id, std::string& value, const FieldOptions& options) {
    const Scope scope{id};
    const ImGuiID field = ImGui::GetID("field");
    const Vec corner = ImGui::GetCursorScreenPos();
    const Vec size{std::max(1.0F, options.width > 0 ? options.width : room() + options.width), control_height};
    const Rect box{corner, corner + size};
    const Rect keyboard_button{box.max - Vec{control_height, control_height}, box.max};
    const Rect inside{box.min + Vec{field_padding, 8}, {keyboard_button.min.x, box.max.y}};
    ImGui::InvisibleButton("field", size);
    press_judge().see_control(field, box, current_layer(), false);

    Typing& state = typing_state();
    // A line whose field has left the screen goes on in whichever field now holds it.
    if (state.awaited_until > 0 && value == state.editor.text()) state.field = field;
    const bool right_click = ImGui::IsItemClicked(ImGuiMouseButton_Right);
    const bool clicked = (ImGui::IsItemActivated() && !press_judge().strayed()) || right_click;
    const Arrival arrival = join_focus(field, box);
    if ((arrival != Arrival::none || clicked) && state.field != field) {
        begin_typing(field, value, options, clicked);
        state.passing_through = arrival == Arrival::in_passing;
    }
    if (clicked) state.passing_through = false;

    Edit edit;
    if (state.field == field) {
        state.value = &value;
        state.layer = current_layer();
        state.box = box;
        state.drawn = true;
        state.awaited_until = 0;
        if (options.takes_more_lines && value != state.editor.text()) {
            state.editor = LineEditor{value, options.max_characters};
            state.unfinished = state.guarded = !value.empty();
        }
        if (right_click || (clicked && keyboard_button.contains(ImGui::GetMousePos()))) {
            state.keyboard_shown = !state.keyboard_shown;
        } else if (ImGui::IsItemActive() && !keyboard_button.contains(ImGui::GetIO().MouseClickedPos[0])) {
            const ShapedText& line = shape_line(state.editor.text(), options.secret);
            follow_pointer(state.editor, line, resting_edge(line, inside) + state.scrolled);
        }
        edit.entered = apply_keystrokes(state, options.secret);
        if (state.editor.take_overflow()) state.overfilled_at = options.max_characters;
        edit.changed = std::exchange(value, state.editor.text()) != state.editor.text();
        state.holds_a_line = options.takes_more_lines && !value.empty() && !state.passing_through;
        if (edit.entered && options.takes_more_lines && value.find_first_not_of(' ') != std::string::npos) {
            request_frame();
        } else if (edit.entered) {
            stop_typing();
            state.unfinished = false;
        }
        // The rest of a double Enter would close a chat, and the next words would be commands.
        if (edit.entered) press_judge().spent = true;
    }
    edit.typing = state.field == field;
    edit.escaped = state.escaped && state.value == &value;

    const bool takes_clicks = press_judge().takes_clicks(field, box);
    list_control(id, box, takes_clicks ? Listed::enabled : Listed::disabled,
                 options.secret ? std::string_view{} : value);
    draw_box(canvas(), box, ink::well, edit.typing ? ink::primary : ink::edge);
    const bool offers_keyboard = edit.typing || ImGui::IsItemHovered();
    if (offers_keyboard) draw_keyboard_button(keyboard_button, edit.typing && state.keyboard_shown);
    const ShapedText& line = shape_line(value, options.secret);
    const Vec origin{edit.typing ? scroll_to_caret(state, line, inside) : resting_edge(line, inside), inside.min.y};
    const float right = offers_keyboard ? inside.max.x + 2 : box.max.x - field_padding;
    canvas().PushClipRect({inside.min.x - 2, box.min.y}, {right, box.max.y}, true);
    if (edit.typing) draw_caret_and_selection(state.editor, line, origin);
    if (value.empty()) draw_text(canvas(), inside.min, options.hint, Font::body, ink::faint);
    // At rest, a line that is too long ends in an ellipsis, not in half a letter.
    const bool elided = !edit.typing && !options.secret && !line.right_to_left;
    draw_shaped(canvas(), origin, elided ? shape_line(fitted(value, Font::body, right - origin.x), false) : line,
                ink::text);
    canvas().PopClipRect();
    return edit;
}

}  // namespace brawl::client::ui
