#include "client/ui/screen_keyboard.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "client/ui/control_list.hpp"
#include "client/ui/frame.hpp"
#include "client/ui/layout.hpp"
#include "client/ui/typing.hpp"
#include "shared/game/unicode.hpp"

namespace brawl::client::ui {
namespace {

enum class KeyPage : std::uint8_t { lower_case, capitals, emoji };

constexpr std::size_t keys_a_row = 12;
constexpr std::array<std::u32string_view, 3> key_pages{
    U"1234567890-="
    U"qwertyuiop[]"
    U"asdfghjkl;'\\"
    U"zxcvbnm,./?`",
    U"!@#$%^&*()_+"
    U"QWERTYUIOP{}"
    U"ASDFGHJKL:\"|"
    U"ZXCVBNM<>/?~",
    U"😀😂😉😎🤔😮😢😡😈😴😱🥳"
    U"👍👎👋👏🙏🤝💪👀💀👽🤖👑"
    U"🚀🛸🪐⭐🌍🌙💥🔥🎯🏆💰💎"
    U"✅❌❓❗⏳🎲🎉💙💔🍕☕🍺"};
constexpr float key_gap = 4;
constexpr float key_width = 44;

/// It is no stop of the focus, which stays in the field.
bool screen_key(std::string_view label, float columns, bool lit = false) {
    const Scope scope{label};
    const Vec size{columns * (key_width + key_gap) - key_gap, cramped() ? 24.0F : 34.0F};
    if (room() < size.x - 1) ImGui::NewLine();
    const Rect box{ImGui::GetCursorScreenPos(), ImGui::GetCursorScreenPos() + size};
    const bool pressed = ImGui::InvisibleButton("key", size);
    list_control("screen key", box, Listed::enabled, label);
    const Ink fill = lit ? ink::primary : ink::raised;
    draw_box(canvas(), box, ImGui::IsItemHovered() ? mixed(fill, ink::white, 0.12F) : fill, 0, 5);
    draw_text(canvas(), box.centre(), label, columns > 1 ? Font::label : Font::body, ink::text, anchor::centre);
    same_line(key_gap);
    return pressed;
}

void draw_screen_keys() {
    using enum Keystroke::Kind;
    static KeyPage page = KeyPage::lower_case;
    const auto command = [](std::string_view label, float columns, Keystroke::Kind kind) {
        if (screen_key(label, columns, kind == enter)) feed_typing({kind});
    };
    const auto turn_to = [](std::string_view label, KeyPage wanted) {
        if (screen_key(label, 2, page == wanted)) page = page == wanted ? KeyPage::lower_case : wanted;
    };
    command("Select all", 2, select_all);
    command("Cut", 1.5F, cut);
    command("Copy", 1.5F, copy);
    command("Paste", 1.5F, paste);
    command("Undo", 1.5F, undo);
    command("Backspace", 2.5F, backspace);
    if (screen_key("Hide", 1.5F)) typing_state().keyboard_shown = false;
    static_assert(
        std::ranges::all_of(key_pages, [](std::u32string_view keys) { return keys.size() == 4 * keys_a_row; }));
    for (const char32_t character : key_pages[index(page)]) {
        const std::string letter = to_utf8({&character, 1});
        if (!screen_key(letter, 1)) continue;
        feed_typing({.text = letter});
        if (page == KeyPage::capitals) page = KeyPage::lower_case;
    }
    turn_to("Shift", KeyPage::capitals);
    turn_to("Emoji", KeyPage::emoji);
    if (screen_key("Space", 6)) feed_typing({.text = " "});
    command("Enter", 2, enter);
}

}  // namespace

void draw_keyboard_button(Rect box, bool open) {
    const bool hovered = ImGui::IsItemHovered() && box.contains(ImGui::GetMousePos());
    const Ink colour = open ? ink::accent : hovered ? ink::text : ink::faint;
    const Vec centre = box.centre();
    draw_box(canvas(), {centre - Vec{9, 6}, centre + Vec{9, 6}}, 0, colour, 2);
    for (const float x : {-6.0F, -2.5F, 0.5F, 4.0F})
        canvas().AddRectFilled(centre + Vec{x, -3}, centre + Vec{x + 2, -1}, colour);
    canvas().AddRectFilled(centre + Vec{-4, 2}, centre + Vec{4, 3}, colour);
    list_control("screen keyboard", box, Listed::enabled);
    if (hovered && !open) tooltip("Type, copy and paste with the pointer");
}

void draw_screen_keyboard() {
    Typing& state = typing_state();
    if (!state.keyboard_shown || !state.drawn) return;
    constexpr float padding = 8;
    const float width = keys_a_row * (key_width + key_gap) - key_gap + 2 * padding;
    const bool below = state.box.centre().y < screen().centre().y;
    const Vec at{std::clamp(state.box.centre().x - width / 2, 0.0F, std::max(0.0F, screen().max.x - width)),
                 below ? state.box.max.y + 4 : state.box.min.y - 4};
    const Panel panel{"screen keyboard",
                      {.at = at,
                       .pivot = below ? anchor::top_left : anchor::bottom_left,
                       .size = {width, 0},
                       .padding = {padding, padding}}};
    state.keyboard_box = panel.box();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {key_gap, key_gap});
    draw_screen_keys();
    ImGui::PopStyleVar();
    if (!state.keystrokes.empty()) request_frame();
}

}  // namespace brawl::client::ui
