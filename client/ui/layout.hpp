#pragma once

#include <optional>
#include <string_view>

#include "client/ui/draw.hpp"
#include "client/ui/focus.hpp"

// Containers, and what only shows something. Items flow down a panel; ImGui's SameLine, groups and tables work too.
namespace brawl::client::ui {

struct PanelOptions {
    Vec at;
    Vec pivot = anchor::top_left;
    /// A side of 0 fits the contents.
    Vec size;
    /// A fitted panel scrolls when it would be taller. 0 is the screen's height.
    float max_height = 0;
    Vec padding{16, 14};
    float rounding = 10;
    /// Without a frame it is only a place to lay things out.
    bool framed = true;
    /// The pointer passes through.
    bool inert = false;
};

/// Open while it lives. Later panels lie over earlier ones.
class Panel {
public:
    Panel(const char* id, const PanelOptions& options);
    ~Panel();
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;

    Rect box() const { return box_; }

private:
    Rect box_;
};

/// A dialog in the middle of the dimmed screen, which takes the pointer and the keyboard. A height of 0 fits.
class Modal {
public:
    Modal(const char* id, std::string_view title, Vec size);
    /// By Esc, its close button or a click outside.
    bool dismissed() const { return outside_ || closed_ || escape_pressed(); }
    /// The same or Enter after a click, for a dialog whose changes hold as they are made.
    bool finished() const { return dismissed() || (current_layer() == top_layer() && take_enter_after_click()); }

private:
    Layer layer_;
    bool outside_;
    Panel panel_;
    bool closed_ = false;
};

/// A part of a panel that scrolls, and fades at an edge with more beyond it. A side of 0 fills the panel, and a
/// negative one leaves that much.
class Region {
public:
    explicit Region(const char* id, Vec size = {});
    ~Region();
    Region(const Region&) = delete;
    Region& operator=(const Region&) = delete;
};

/// The width left on this line.
float room();
/// The width of each of `count` controls that share the line.
float share_of_room(int count);
void gap(float height);
void same_line(float spacing = 8);
/// Goes on with this line so that an item of `width` ends at its right edge.
void align_right(float width);
/// Takes `size` from the layout for the caller to draw in. A width of 0 fills the line.
Rect reserve(Vec size);
void divider();

/// One line, as wide as it needs.
void text(std::string_view words, Font font = Font::body, Ink colour = ink::text);
/// Wraps at the panel's edge.
void paragraph(std::string_view words, Font font = Font::body, Ink colour = ink::muted);
/// The same for what a player wrote, which runs from the right if its first word does.
void quotation(std::string_view words, Font font = Font::body, Ink colour = ink::text);
/// A small heading in capitals.
void caption(std::string_view words);
float caption_width(std::string_view words);
/// A muted name on the left and its value on the right.
void figure(std::string_view name, std::string_view value, Ink colour = ink::text);
/// The seat's emblem and name in its colour.
void seat_label(SeatId seat, std::string_view name, Font font = Font::strong);
void bar(float share, Ink colour = ink::accent);

/// Explains the last item while the pointer is on it.
void tooltip(std::string_view words);
/// Explains whatever the pointer is on.
void show_tooltip(std::string_view words);
/// Explains what is in this box, from below it if there is room.
void show_tooltip(std::string_view words, Rect subject);
/// No tooltip will lie over the last item. Call it in every frame, for one item at most.
void keep_uncovered();
/// Call last in each frame, so that it lies over banners.
void draw_tooltip();
/// A line at the top of the screen that takes no input. Several in one frame stack.
void banner(std::string_view words, Ink colour = ink::warning);

}  // namespace brawl::client::ui
