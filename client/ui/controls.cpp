#include "client/ui/controls.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/ui/control_list.hpp"
#include "client/ui/fonts.hpp"
#include "client/ui/frame.hpp"

namespace brawl::client::ui {
namespace {

/// Draws a button's body and gives the ink for what is on it.
Ink draw_button(const Touch& touched, Look look, bool enabled) {
    struct Inks {
        Ink fill, edge, label;
    };
    Inks inks{ink::raised, rgb(0x2e3d5e), ink::text};
    if (look == Look::primary && enabled) inks = {ink::primary, rgb(0x6aaaff), ink::white};
    if (look == Look::quiet) inks = {touched.hovered ? ink::raised : 0, 0, touched.hovered ? ink::text : ink::muted};
    if (look == Look::danger) inks = {rgb(0x3a1c26), rgb(0x6e3039), rgb(0xffa198)};
    if (look == Look::chosen) inks = {rgb(0x1b3a68), ink::primary, ink::white};
    if (touched.hovered) {
        inks.fill = mixed(inks.fill, touched.held ? ink::space : ink::white, touched.held ? 0.2F : 0.08F);
    }
    const float opacity = enabled ? 1 : 0.45F;
    const float rounding = touched.box.size().y > 44 ? 11 : 7;
    // It is lit from above.
    const int first = canvas().VtxBuffer.Size;
    draw_box(canvas(), touched.box, faded(inks.fill, opacity), 0, rounding);
    ImGui::ShadeVertsLinearColorGradientKeepAlpha(
        &canvas(), first, canvas().VtxBuffer.Size, touched.box.min, touched.box.at(anchor::bottom_left),
        mixed(inks.fill, rgb(0x9fd0ff), 0.1F), mixed(inks.fill, ink::space, 0.2F));
    draw_box(canvas(), touched.box, 0, faded(inks.edge, opacity), rounding);
    return faded(inks.label, opacity);
}

bool change(int& value, int wanted, Range range) {
    wanted = std::clamp(wanted, range.low, std::max(range.low, range.high));
    return std::exchange(value, wanted) != wanted;
}

int stride_of(Range range) {
    return range.step * (ImGui::GetIO().KeyShift ? 5 : 1);
}

Range range_of(Choices labels) {
    return {.high = static_cast<int>(labels.size()) - 1};
}

float choice_height(Choices notes) {
    return notes.empty() ? 30 : 44;
}

bool choose_from_list(int& chosen, Choices labels, Choices notes) {
    const Layer layer;
    bool changed = false;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 1});
    for (int choice = 0; std::cmp_less(choice, labels.size()); ++choice) {
        const Scope scope(choice);
        if (choice == std::max(chosen, 0)) default_focus();
        const Touch row = list_row("choice", choice_height(notes), choice == chosen, labels[choice]);
        if (choice == chosen && ImGui::IsWindowAppearing()) ImGui::SetScrollHereY();
        const Vec left = row.box.at(anchor::left) + Vec{8, notes.empty() ? 0.0F : -9.0F};
        draw_text(canvas(), left, labels[choice], Font::body, ink::text, anchor::left);
        if (!notes.empty())
            draw_text(canvas(), left + Vec{0, 18}, notes[choice], Font::small, ink::muted, anchor::left);
        if (!row.pressed) continue;
        changed = std::exchange(chosen, choice) != choice;
        ImGui::CloseCurrentPopup();
    }
    ImGui::PopStyleVar();
    if (escape_pressed()) ImGui::CloseCurrentPopup();
    return changed;
}

bool drop_list(std::string_view id, std::string_view shown, int& chosen, Choices labels, float width, bool enabled,
               Choices notes = {}) {
    const Scope scope{id};
    const Touch touched = touch(id, {width, control_height}, {.enabled = enabled, .words = shown});
    const Rect box = touched.box;
    draw_box(canvas(), box, touched.hovered ? ink::raised : ink::well, faded(ink::edge, enabled ? 1 : 0.5F));
    draw_text(canvas(), box.at(anchor::left) + Vec{10, 0},
              fitted(shown, Font::body, box.size().x - (enabled ? 36 : 16)), Font::body,
              enabled ? ink::text : ink::muted, anchor::left);
    if (enabled) draw_icon(canvas(), box.at(anchor::right) - Vec{16, 0}, 5, Icon::down, ink::muted);
    if (touched.pressed) ImGui::OpenPopup("list");
    if (!ImGui::IsPopupOpen("list")) return false;

    Vec size{box.size().x,
             std::min((choice_height(notes) + 1) * static_cast<float>(labels.size()) + 11, screen().size().y / 2 - 30)};
    for (const std::string& label : labels) size.x = std::max(size.x, text_size(label).x + 40);
    for (const std::string& note : notes) size.x = std::max(size.x, text_size(note, Font::small).x + 40);
    const bool below = box.max.y + size.y + 8 < screen().max.y;
    ImGui::SetNextWindowPos(
        {std::min(box.min.x, screen().max.x - size.x), below ? box.max.y + 4 : box.min.y - size.y - 4});
    ImGui::SetNextWindowSize(size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {6, 6});
    const bool open = ImGui::BeginPopup("list", ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!open) return false;
    const bool changed = choose_from_list(chosen, labels, notes);
    ImGui::EndPopup();
    return changed;
}

}  // namespace

bool button(std::string_view label, const ButtonOptions& options) {
    Vec size = options.size;
    if (size.x == snug) size.x = text_size(label, options.font).x + 28;
    const Touch touched =
        touch(options.id.empty() ? label : options.id, size, {.enabled = options.enabled, .words = label});
    const Ink colour = draw_button(touched, options.look, options.enabled);
    const float width = touched.box.size().x - 8;
    Vec centre = touched.box.centre();
    if (!options.detail.empty()) {
        centre.y -= line_height(Font::small) / 2 + 1;
        draw_text(canvas(), centre + Vec{0, line_height(options.font) / 2 + 2},
                  fitted(options.detail, Font::small, width), Font::small, faded(colour, 0.8F), anchor::top);
    }
    draw_text(canvas(), centre, fitted(label, options.font, width), options.font, colour, anchor::centre);
    tooltip(options.tip);
    return touched.pressed;
}

bool icon_button(std::string_view id, Icon icon, ButtonOptions options) {
    if (options.size.x == snug) options.size.x = options.size.y;
    const Touch touched = touch(id, options.size, {.enabled = options.enabled});
    draw_icon(canvas(), touched.box.centre(), 6, icon, draw_button(touched, options.look, options.enabled));
    tooltip(options.tip);
    return touched.pressed;
}

Touch list_row(std::string_view id, float height, bool chosen, std::string_view words) {
    const Touch row = touch(id, {0, height}, {.words = words});
    if (chosen || row.hovered) draw_box(canvas(), row.box, chosen ? rgb(0x1b3a68) : faded(ink::white, 0.06F));
    return row;
}

bool checkbox(std::string_view label, bool& value) {
    const Touch touched = touch(label, {text_size(label).x + 32, 24});
    if (touched.pressed) value = !value;
    const Rect mark{touched.box.min + Vec{0, 2}, touched.box.min + Vec{20, 22}};
    const Ink edge = touched.hovered ? ink::text : ink::faint;
    draw_box(canvas(), mark, value ? ink::primary : ink::well, value ? 0 : edge, 5);
    if (value) draw_icon(canvas(), mark.centre(), 5.5F, Icon::tick, ink::white);
    draw_text(canvas(), mark.at(anchor::right) + Vec{9, 0}, label, Font::body, ink::text, anchor::left);
    return touched.pressed;
}

bool slider(std::string_view id, int& value, Range range, float width, Ink colour, float height) {
    constexpr float knob = 8;
    const bool has_room = range.high > range.low;
    const Touch touched = touch(id, {width, height}, {.enabled = has_room, .adjustable = true});
    const float left = touched.box.min.x + knob;
    const float travel = std::max(1.0F, touched.box.size().x - 2 * knob);
    const auto span = static_cast<float>(std::max(1, range.high - range.low));
    int wanted = value + touched.nudge * stride_of(range);
    if (touched.held) {
        const float share = std::clamp((ImGui::GetMousePos().x - left) / travel, 0.0F, 1.0F);
        wanted = range.low + static_cast<int>(std::lround(share * span / static_cast<float>(range.step))) * range.step;
    }
    const bool changed = (touched.held || touched.nudge != 0) && change(value, wanted, range);
    const Vec centre{left + travel * std::clamp(static_cast<float>(value - range.low) / span, 0.0F, 1.0F),
                     touched.box.centre().y};
    const Rect track{{touched.box.min.x, centre.y - 3}, {touched.box.max.x, centre.y + 3}};
    draw_bar(canvas(), track, (centre.x - track.min.x) / track.size().x, colour);
    canvas().AddCircleFilled(centre, touched.hovered || touched.held ? knob + 1 : knob,
                             has_room ? ink::text : ink::edge);
    return changed;
}

bool stepper(std::string_view id, int& value, Range range, std::string_view shown, Vec size, bool enabled) {
    const Touch touched = touch(id, size, {.enabled = enabled, .adjustable = true, .words = shown});
    const Rect box = touched.box;
    const float side = box.size().y;
    draw_box(canvas(), box, ink::well, faded(ink::edge, enabled ? 1 : 0.5F));
    int steps = touched.nudge;
    for (const int sign : {-1, 1}) {
        if (!enabled) break;
        const Vec corner = sign < 0 ? box.min : box.max - Vec{side, side};
        const Rect end{corner, corner + Vec{side, side}};
        const bool open = sign < 0 ? value > range.low : value < range.high;
        list_control(id, end, open ? Listed::enabled : Listed::disabled, sign < 0 ? "less" : "more");
        const bool hovered = open && touched.hovered && end.contains(ImGui::GetMousePos());
        if (hovered) draw_box(canvas(), end.grown(-2), ink::raised, 0, 5);
        if (hovered && touched.held) request_frame_in(0.04);
        if (hovered && touched.held && ImGui::IsMouseClicked(ImGuiMouseButton_Left, true)) steps = sign;
        draw_icon(canvas(), end.centre(), 5, sign < 0 ? Icon::minus : Icon::plus,
                  open ? ink::text : faded(ink::faint, 0.6F));
    }
    draw_text(canvas(), box.centre(), shown, Font::strong, enabled ? ink::text : ink::muted, anchor::centre);
    return steps != 0 && change(value, value + steps * stride_of(range), range);
}

bool tabs(std::string_view id, int& chosen, Choices labels, Font font) {
    const Scope scope{id};
    int wanted = chosen;
    for (int tab = 0; std::cmp_less(tab, labels.size()); ++tab) {
        const Scope one(tab);
        if (tab > 0) same_line(18);
        const Touch touched = touch("tab", text_size(labels[tab], font) + Vec{4, 11}, {.words = labels[tab]});
        const Rect box = touched.box;
        draw_text(canvas(), box.min + Vec{2, 2}, labels[tab], font,
                  tab == chosen || touched.hovered ? ink::text : ink::muted);
        if (tab == chosen) draw_box(canvas(), {{box.min.x, box.max.y - 2}, box.max}, ink::accent, 0, 1);
        if (touched.pressed) wanted = tab;
    }
    return std::exchange(chosen, wanted) != wanted;
}

bool segments(std::string_view id, int& chosen, Choices labels, float width, bool enabled) {
    const Touch touched = touch(id, {width, control_height}, {.enabled = enabled, .adjustable = true});
    draw_box(canvas(), touched.box, ink::well, faded(ink::edge, enabled ? 1 : 0.5F));
    const Rect inside = touched.box.grown(-3);
    const Vec size{inside.size().x / static_cast<float>(labels.size()), inside.size().y};
    int wanted = chosen + touched.nudge;
    for (int choice = 0; std::cmp_less(choice, labels.size()); ++choice) {
        const Vec corner = inside.min + Vec{size.x * static_cast<float>(choice), 0};
        const Rect box{corner, corner + size};
        list_control(id, box, enabled ? Listed::enabled : Listed::disabled, labels[choice]);
        const bool hovered = touched.hovered && box.contains(ImGui::GetMousePos());
        if (hovered && touched.pressed && ImGui::IsItemDeactivated()) wanted = choice;
        if (choice == chosen) draw_box(canvas(), box, enabled ? rgb(0x24508f) : ink::raised, 0, 5);
        draw_text(canvas(), box.centre(), fitted(labels[choice], Font::label, size.x - 4), Font::label,
                  choice == chosen || hovered ? ink::text : ink::muted, anchor::centre);
    }
    return wanted != chosen && change(chosen, wanted, range_of(labels));
}

bool dropdown(std::string_view id, int& chosen, Choices labels, float width, bool enabled, Choices notes) {
    const bool known = chosen >= 0 && std::cmp_less(chosen, labels.size());
    return drop_list(id, known ? labels[chosen] : "", chosen, labels, width, enabled, notes);
}

std::optional<int> pick_from(std::string_view label, Choices labels, float width) {
    int chosen = -1;
    return drop_list(label, label, chosen, labels, width, !labels.empty()) ? std::optional{chosen} : std::nullopt;
}

void copy_to_clipboard(const std::string& words) {
    ImGui::SetClipboardText(words.c_str());
}

}  // namespace brawl::client::ui
