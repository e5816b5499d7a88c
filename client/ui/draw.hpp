#pragma once

#include <string>
#include <string_view>

#include "client/ui/theme.hpp"
#include "shared/game/ruleset.hpp"

// Drawing at a given place. Text is always taken as it is, never as a format or an id.
namespace brawl::client::ui {

using Canvas = ImDrawList;

/// The open panel; the layer under all panels; and the layer over them.
Canvas& canvas();
Canvas& background();
Canvas& foreground();

/// `wrap` of 0 keeps one line.
Vec text_size(std::string_view text, Font font = Font::body, float wrap = 0);
/// Cut short with an ellipsis where it is wider than `width`.
std::string fitted(std::string_view text, Font font, float width);
Rect draw_text(Canvas& on, Vec at, std::string_view text, Font font = Font::body, Ink colour = ink::text,
               Vec pivot = anchor::top_left, float wrap = 0);

/// A rounded box. An ink of 0 leaves that part out.
void draw_box(Canvas& on, Rect box, Ink fill, Ink edge = 0, float rounding = 7);
void draw_bar(Canvas& on, Rect box, float share, Ink colour);
/// A disc that fades to nothing at its rim.
void draw_glow(Canvas& on, Vec centre, float radius, Ink colour);

/// Each seat's own shape, so that no owner is told by colour alone.
void draw_emblem(Canvas& on, Vec centre, float radius, SeatId seat, Ink colour);
/// A dart for the attack class, a shield for the defence class and a tower for a station; ore adds a bright core.
/// `heading` is a unit vector.
void draw_ship(Canvas& on, Vec centre, float radius, const ShipType& type, Ink colour, Vec heading = {1, 0});

enum class Icon : std::uint8_t {
    none,
    plus,
    minus,
    close,
    tick,
    up,
    down,
    left,
    right,
    play,
    pause,
    first,
    last,
    lock
};
void draw_icon(Canvas& on, Vec centre, float radius, Icon icon, Ink colour);

}  // namespace brawl::client::ui
