#include "client/map/label.hpp"

#include "client/map/brush.hpp"
#include "client/map/emphasis.hpp"
#include "client/session/odyssey/weight.hpp"

namespace brawl::client {
namespace {

constexpr float plate_margin = 4;
constexpr float warning_radius = 8;

/// Its corners are notched, since round ones by the hundred would slow software OpenGL.
void draw_plate(ui::Canvas& on, Rect box, Ink colour) {
    const Vec min{std::round(box.min.x), std::round(box.min.y)};
    const Vec max{std::round(box.max.x), std::round(box.max.y)};
    on.AddRectFilled(min + Vec{0, 1}, max - Vec{0, 1}, colour);
    for (const float y : {min.y, max.y - 1}) on.AddRectFilled({min.x + 1, y}, {max.x - 1, y + 1}, colour);
}

/// Of the emblem on a plate whose figures are this high.
float plate_emblem_radius(float figures) {
    return std::min(figures * 0.27F, 5.0F);
}

/// From a plate's left edge to its figures.
float plate_indent(float figures) {
    return std::round(plate_margin + 2 * plate_emblem_radius(figures) + 3);
}

void draw_warning(ui::Canvas& on, Vec centre) {
    const Brush sign{on, centre, warning_radius};
    sign.at({}, 1, full_circle / 16).polygon({}, 1, 8, lighter(ui::ink::danger, 0.15F));
    on.AddRectFilled(centre + Vec{-1, -5}, centre + Vec{1, 1}, ui::ink::space);
    on.AddRectFilled(centre + Vec{-1, 3}, centre + Vec{1, 5}, ui::ink::space);
}

}  // namespace

void Label::append(Piece piece, float space, float width) {
    piece.x = empty() ? 0 : width_ + space;
    width_ = piece.x + width;
    height_ = std::max(height_, 12.0F);
    pieces_.push_back(std::move(piece));
}

Label& Label::words(std::string text, ui::Font font, Ink colour) {
    const Vec size = ui::text_size(text, font);
    height_ = std::max(height_, size.y);
    const bool after_glyph = !empty() && pieces_.back().text.empty();
    append({.colour = colour, .text = std::move(text), .font = font}, after_glyph ? 3 : 6, size.x);
    return *this;
}

Label& Label::plate(SeatId seat, int ships, Ink colour) {
    using enum ui::Font;
    static constexpr std::array<ui::Font, highest_stack_rank + 1> fonts{caption, caption, label,
                                                                        strong,  heading, heading};
    const ui::Font font = fonts[stack_rank(ships)];
    const Vec size = ui::text_size(std::to_string(ships), font);
    height_ = std::max(height_, size.y + 2);
    append({.colour = colour, .text = std::to_string(ships), .font = font, .seat = seat, .plated = true}, 5,
           plate_indent(size.y) + size.x + plate_margin);
    return *this;
}

Label& Label::warning() {
    height_ = std::max(height_, 2 * warning_radius);
    append({.warns = true}, 5, 2 * warning_radius);
    return *this;
}

Label& Label::emblem(SeatId seat, Ink colour) {
    append({.colour = colour, .seat = seat}, 6, 11);
    return *this;
}

Label& Label::ships(const Roster& roster, const Ships& ships, Ink glyph_colour, Ink count_colour, ui::Font font) {
    for (const ShipClass ship_class : {ShipClass::attack, ShipClass::defence, ShipClass::station}) {
        const int count = count_class(roster, ships, ship_class);
        if (count == 0) continue;
        append({.colour = glyph_colour, .ship_class = ship_class}, 6, 8);
        words(std::to_string(count), font, count_colour);
    }
    return *this;
}

Label& Label::weight(const Roster& roster, const Ships& ships) {
    const int worth = weight_of(roster, ships);
    return worth == ships.total() ? *this : words("≈" + std::to_string(worth), ui::Font::label, ui::ink::warning);
}

void Label::draw(ui::Canvas& on, Vec at, Vec pivot, Stamps* stamps) const {
    const Vec start{std::round(at.x - width_ * pivot.x), std::round(at.y + height_ * (0.5F - pivot.y))};
    const auto put_glyph = [&](const Piece& piece, Vec centre, float radius, Ink colour) {
        const auto glyph = [&](ui::Canvas& canvas, Vec middle, float size, Ink ink) {
            if (piece.seat) return ui::draw_emblem(canvas, middle, size, *piece.seat, ink);
            ui::draw_ship(canvas, middle, size, {.ship_class = piece.ship_class}, ink);
        };
        if (stamps == nullptr) return glyph(on, centre, radius, colour);
        stamps->put(piece.seat ? Stamps::Kind::emblem : Stamps::Kind::ship,
                    piece.seat ? index(*piece.seat) : index(piece.ship_class), centre, radius, colour,
                    [&](ui::Canvas& scratch, float size) { glyph(scratch, {}, size, ui::ink::white); });
    };
    for (const Piece& piece : pieces_) {
        const Vec left = start + Vec{piece.x, 0};
        if (piece.plated) {
            const Vec size = ui::text_size(piece.text, piece.font);
            const Vec figures = left + Vec{plate_indent(size.y), 0};
            const float half = size.y / 2 + 0.5F;
            draw_plate(on, {left - Vec{0, half}, figures + Vec{size.x + plate_margin, half}}, piece.colour);
            ui::draw_text(on, figures, piece.text, piece.font, ui::ink::space, ui::anchor::left);
            const float radius = plate_emblem_radius(size.y);
            put_glyph(piece, left + Vec{plate_margin + radius, 0}, radius, ui::ink::space);
        } else if (piece.warns) {
            draw_warning(on, {std::round(left.x + warning_radius), left.y});
        } else if (!piece.text.empty()) {
            ui::draw_text(on, left, piece.text, piece.font, piece.colour, ui::anchor::left);
        } else if (piece.seat) {
            put_glyph(piece, left + Vec{6, 0}, std::min(height_, 18.0F) * 0.3F, piece.colour);
        } else {
            put_glyph(piece, left + Vec{4, 0}, 5, piece.colour);
        }
    }
}

void Label::draw_tag(Rect box, Ink edge, Stamps& stamps) const {
    ui::draw_box(ui::background(), box, ui::faded(ui::ink::well, 0.82F), edge, 5);
    draw(ui::background(), box.centre(), ui::anchor::centre, &stamps);
}

}  // namespace brawl::client
