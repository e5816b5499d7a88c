#pragma once

#include <string>
#include <vector>

#include "client/map/stamps.hpp"
#include "client/ui/draw.hpp"
#include "shared/game/roster.hpp"

namespace brawl::client {

/// One line of words, emblems and ship glyphs.
class Label {
public:
    Label& words(std::string text, ui::Font font, Ink colour);
    /// An emblem and a count, dark on a plate of this colour, which is the larger the higher its `stack_rank`.
    Label& plate(SeatId seat, int ships, Ink colour);
    /// The sign of an attack on the player. It has eight sides, since a triangle is a seat's emblem.
    Label& warning();
    Label& emblem(SeatId seat, Ink colour);
    /// A glyph and a count for each class of ship that is there.
    Label& ships(const Roster& roster, const Ships& ships, Ink glyph_colour, Ink count_colour,
                 ui::Font font = ui::Font::small);
    /// "≈24" after a few great ships; nothing where their count tells their weight.
    Label& weight(const Roster& roster, const Ships& ships);

    bool empty() const { return pieces_.empty(); }
    Vec size() const { return {width_, height_}; }
    /// With `stamps`, its glyphs appear when those are flushed.
    void draw(ui::Canvas& on, Vec at, Vec pivot = ui::anchor::top_left, Stamps* stamps = nullptr) const;
    /// On a dark pill that fills `box`.
    void draw_tag(Rect box, Ink edge, Stamps& stamps) const;
    Vec tag_size() const { return size() + Vec{12, 4}; }

private:
    struct Piece {
        float x = 0;
        Ink colour = 0;
        std::string text;
        ui::Font font = ui::Font::small;
        std::optional<SeatId> seat;
        ShipClass ship_class = ShipClass::attack;
        bool plated = false;
        bool warns = false;
    };
    void append(Piece piece, float space, float width);

    std::vector<Piece> pieces_;
    float width_ = 0;
    float height_ = 0;
};

}  // namespace brawl::client
