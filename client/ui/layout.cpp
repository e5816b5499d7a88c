#include "client/ui/layout.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "client/ui/control_list.hpp"
#include "client/ui/controls.hpp"
#include "client/ui/fonts.hpp"
#include "client/ui/frame.hpp"
#include "client/ui/imgui_versions.hpp"

namespace brawl::client::ui {
namespace {

/// Says whether the dimmed screen was clicked.
bool draw_scrim(const char* id) {
    const std::string name = std::string{id} + " scrim";
    const Panel scrim{name.c_str(), {.size = screen().size(), .padding = {}, .framed = false}};
    canvas().PushClipRectFullScreen();
    canvas().AddRectFilled(screen().min, screen().max, faded(ink::space, 0.72F));
    canvas().PopClipRect();
    return ImGui::InvisibleButton("outside", screen().size());
}

/// A line of light along a dialog's top edge, which spills a little way down.
void draw_dialog_light(Rect box) {
    const Ink none = faded(ink::primary, 0);
    const Vec middle = box.at(anchor::top);
    canvas().PushClipRect(box.min, box.max);
    for (const float x : {box.min.x + 14, box.max.x - 14}) {
        const Vec end{x, middle.y};
        canvas().AddRectFilledMultiColor(middle, end + Vec{0, 56}, faded(ink::primary, 0.2F), none, none, none);
        canvas().AddRectFilledMultiColor(middle, end + Vec{0, 2}, ink::accent, none, none, ink::accent);
    }
    canvas().PopClipRect();
}

/// Where the open panel or region hides more, its contents fade out toward an arrow.
void draw_scroll_edges() {
    const ImGuiWindow& window = *ImGui::GetCurrentWindow();
    if (!window.ScrollbarY) return;
    const Rect box{window.InnerClipRect.Min, window.InnerClipRect.Max};
    const Ink none = faded(ink::panel, 0);
    const auto draw_edge = [&](float y, float inward, float hidden, Icon arrow) {
        if (hidden <= window.WindowPadding.y) return;
        // No deeper than what is hidden, so that it lifts from the last line as that comes into sight.
        const float depth = std::min(34.0F, hidden);
        const float strip = y + inward * depth * 0.4F;
        canvas().AddRectFilled({box.min.x, std::min(y, strip)}, {box.max.x, std::max(y, strip)}, ink::panel);
        canvas().AddRectFilledMultiColor({box.min.x, strip}, {box.max.x, y + inward * depth}, ink::panel, ink::panel,
                                         none, none);
        const Vec centre{box.centre().x, y + inward * 7};
        draw_box(canvas(), {centre - Vec{15, 6}, centre + Vec{15, 6}}, ink::raised, ink::edge, 6);
        draw_icon(canvas(), centre, 4, arrow, ink::text);
    };
    draw_edge(box.min.y, 1, window.Scroll.y, Icon::up);
    draw_edge(box.max.y, -1, window.ScrollMax.y - window.Scroll.y, Icon::down);
    scroll_by_keys(box);
}

struct Uncovered {
    Rect box;
    int frame = -2;
};

Uncovered& uncovered() {
    static Uncovered item;
    return item;
}

struct Tooltip {
    static constexpr float wrap = 300;
    static inline const Vec padding{11, 8};
    std::string words;
    Rect box;
};

Tooltip& waiting_tooltip() {
    static Tooltip tip;
    return tip;
}

PanelOptions dialog_options(Vec size) {
    const Vec most = screen().grown(cramped() ? -6 : -16).size();
    return {.at = screen().centre(),
            .pivot = anchor::centre,
            .size = {std::min(size.x, most.x), std::min(size.y, most.y)},
            .max_height = most.y,
            .padding = cramped() ? Vec{16, 12} : Vec{24, 20},
            .rounding = 14};
}

std::string in_capitals(std::string_view words) {
    std::string capitals{words};
    for (char& letter : capitals) {
        if (letter >= 'a' && letter <= 'z') letter -= 'a' - 'A';
    }
    return capitals;
}

void wrapped_text(std::string_view words, Font font, Ink colour, Direction direction) {
    const float width = std::max(room(), 20.0F);
    const ShapedText& lines = shaped(words, font, width, direction);
    const Rect box = reserve({width, size_of(lines, font).y});
    draw_shaped(canvas(), box.min, lines, colour);
    list_control("text", box, Listed::text, words);
}

}  // namespace

Panel::Panel(const char* id, const PanelOptions& options) {
    ImGuiWindowFlags flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                             ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoFocusOnAppearing |
                             ImGuiWindowFlags_AlwaysAutoResize;
    if (!options.framed) flags |= ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar;
    if (options.inert) flags |= ImGuiWindowFlags_NoInputs;
    const float tallest = options.max_height > 0 ? options.max_height : screen().size().y;
    const Vec size = options.size;
    ImGui::SetNextWindowPos(options.at, ImGuiCond_Always, options.pivot);
    ImGui::SetNextWindowSizeConstraints(size, {size.x > 0 ? size.x : FLT_MAX, size.y > 0 ? size.y : tallest});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, options.padding);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, options.rounding);
    ImGui::Begin(id, nullptr, flags);
    ImGui::PopStyleVar(2);
    ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
    box_ = {ImGui::GetWindowPos(), ImGui::GetWindowPos() + ImGui::GetWindowSize()};
}

Panel::~Panel() {
    // A fitted panel takes the size of its contents one frame late.
    const ImGuiWindow& window = *ImGui::GetCurrentWindow();
    const float height = window.DC.CursorMaxPos.y - window.DC.CursorStartPos.y;
    if (window.Hidden || std::abs(height - window.ContentSize.y) > 1.5F) request_frame();
    draw_scroll_edges();
    ImGui::End();
}

Modal::Modal(const char* id, std::string_view title, Vec size)
    : outside_{draw_scrim(id)}, panel_{id, dialog_options(size)} {
    draw_dialog_light(panel_.box());
    text(fitted(title, Font::heading, room() - 40), Font::heading);
    align_right(28);
    closed_ = icon_button("close", Icon::close, {.look = Look::quiet, .size = {28, 28}});
    gap(2);
}

Region::Region(const char* id, Vec size) {
    // The margin leaves room for the focus ring.
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() - 4);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {4, 4});
    const float width = size.x > 0 ? size.x + 8 : room() + size.x + 4;
    ImGui::BeginChild(id, {width, size.y}, always_padded_child, always_padded_window | ImGuiWindowFlags_NoNav);
    ImGui::PopStyleVar();
}

Region::~Region() {
    draw_scroll_edges();
    ImGui::EndChild();
}

float room() {
    return ImGui::GetContentRegionAvail().x;
}

float share_of_room(int count) {
    return std::floor((room() - 8 * static_cast<float>(count - 1)) / static_cast<float>(count));
}

void gap(float height) {
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + height);
}

void same_line(float spacing) {
    ImGui::SameLine(0, spacing);
}

void align_right(float width) {
    same_line(0);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + room() - width);
}

Rect reserve(Vec size) {
    if (size.x <= 0) size.x += room();
    const Vec corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy(size);
    return {corner, corner + size};
}

void divider() {
    const Rect line = reserve({0, 1});
    canvas().AddRectFilled(line.min, line.max, ink::edge);
}

void text(std::string_view words, Font font, Ink colour) {
    const Vec size = text_size(words, font);
    const Rect box = reserve({std::max(size.x, 1.0F), size.y});
    draw_text(canvas(), box.min, words, font, colour);
    list_control("text", box, Listed::text, words);
}

void paragraph(std::string_view words, Font font, Ink colour) {
    wrapped_text(words, font, colour, Direction::of_the_game);
}

void quotation(std::string_view words, Font font, Ink colour) {
    wrapped_text(words, font, colour, Direction::of_the_writer);
}

void caption(std::string_view words) {
    text(in_capitals(words), Font::caption, ink::muted);
}

float caption_width(std::string_view words) {
    return text_size(in_capitals(words), Font::caption).x;
}

void figure(std::string_view name, std::string_view value, Ink colour) {
    const Rect line = reserve({0, line_height(Font::body)});
    const Rect taken = draw_text(canvas(), line.at(anchor::right), value, Font::strong, colour, anchor::right);
    draw_text(canvas(), line.min, fitted(name, Font::body, taken.min.x - line.min.x - 6), Font::body, ink::muted);
    list_control(name, line, Listed::text, value);
}

void seat_label(SeatId seat, std::string_view name, Font font) {
    const float height = line_height(font);
    const Rect box = reserve({height + text_size(name, font).x, height});
    draw_emblem(canvas(), box.min + Vec{height * 0.36F, height / 2}, height * 0.32F, seat, seat_ink(seat));
    draw_text(canvas(), box.min + Vec{height, 0}, name, font, seat_ink(seat));
}

void bar(float share, Ink colour) {
    draw_bar(canvas(), reserve({0, 7}), share, colour);
}

void tooltip(std::string_view words) {
    if (ImGui::IsItemHovered() && !ImGui::IsAnyMouseDown()) show_tooltip(words);
}

void show_tooltip(std::string_view words) {
    show_tooltip(words, Rect{ImGui::GetMousePos() + Vec{12, -12}, ImGui::GetMousePos() + Vec{12, 22}});
}

void show_tooltip(std::string_view words, Rect subject) {
    if (words.empty()) return;
    const Vec size = text_size(words, Font::small, Tooltip::wrap) + Tooltip::padding * 2;
    Vec corner{std::min(subject.min.x, screen().max.x - size.x - 6), subject.max.y};
    if (corner.y + size.y > screen().max.y - 6) corner.y = std::max(0.0F, subject.min.y - size.y);
    // The item may come later in this frame, so its place in the last one counts.
    if (const auto& [box, frame] = uncovered();
        frame + 1 >= ImGui::GetFrameCount() && ImRect(corner, corner + size).Overlaps({box.min, box.max})) {
        corner.y = std::max(0.0F, std::min(subject.min.y, box.min.y) - size.y - 4);
    }
    waiting_tooltip() = {std::string{words}, {corner, corner + size}};
}

void draw_tooltip() {
    const Tooltip tip = std::exchange(waiting_tooltip(), {});
    if (tip.words.empty()) return;
    draw_box(foreground(), tip.box, ink::raised, rgb(0x3a4a6b));
    draw_text(foreground(), tip.box.min + Tooltip::padding, tip.words, Font::small, ink::text, anchor::top_left,
              Tooltip::wrap);
}

void keep_uncovered() {
    uncovered() = {{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, ImGui::GetFrameCount()};
}

void banner(std::string_view words, Ink colour) {
    static int frame = -1;
    static float top = 0;
    if (std::exchange(frame, ImGui::GetFrameCount()) != ImGui::GetFrameCount()) top = 62;
    const float wrap = cramped() ? screen().size().x - 370 : std::max(440.0F, screen().size().x - 680);
    const Vec size = text_size(words, Font::strong, wrap) + Vec{50, 20};
    const Vec corner{cramped() ? 12 : std::round(screen().centre().x - size.x / 2),
                     std::exchange(top, top + size.y + 8)};
    draw_box(foreground(), {corner, corner + size}, mixed(ink::well, colour, 0.14F), faded(colour, 0.7F), 10);
    list_banner(words, {corner, corner + size});
    foreground().AddCircleFilled(corner + Vec{19, 19}, 4, colour);
    draw_text(foreground(), corner + Vec{33, 10}, words, Font::strong, ink::text, anchor::top_left, wrap);
}

}  // namespace brawl::client::ui
