#include "client/panels/tiles.hpp"

#include "client/ui/control_list.hpp"
#include "client/ui/layout.hpp"

namespace brawl::client {

void draw_tile(Rect box, Ink colour, bool lit) {
    ui::draw_box(ui::canvas(), box, ui::mixed(ui::ink::well, colour, lit ? 0.2F : 0.05F),
                 lit ? colour : ui::mixed(ui::ink::edge, colour, 0.15F), 9);
}

void draw_headline(const Headline& headline, Vec size) {
    using ui::Font;
    const Rect box = ui::reserve(size);
    ui::tooltip(headline.tip);
    ui::list_control(headline.name, box, ui::Listed::text, headline.value);
    ui::Canvas& on = ui::canvas();
    draw_tile(box, headline.colour);
    const float radius = std::min(19.0F, box.size().y / 2 - 8);
    const Vec left = box.at(ui::anchor::left);
    draw_symbol_tile(on, left + Vec{radius + 9, 0}, radius, headline.symbol, headline.colour);
    const Vec pen = left + Vec{2 * radius + 19, -3};
    const float room = box.max.x - pen.x - 6;
    ui::draw_text(on, pen, ui::fitted(headline.name, Font::small, room), Font::small, ui::ink::muted,
                  ui::anchor::bottom_left);
    const Font font = ui::text_size(headline.value, Font::heading).x > room ? Font::label : Font::heading;
    const Rect value = ui::draw_text(on, pen - Vec{0, 1}, ui::fitted(headline.value, font, room), font);
    if (value.size().x + 7 + ui::text_size(headline.detail, Font::small).x > room) return;
    ui::draw_text(on, value.max + Vec{7, -2}, headline.detail, Font::small, ui::ink::muted, ui::anchor::bottom_left);
}

}  // namespace brawl::client
