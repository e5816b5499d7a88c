#pragma once

#include "client/map/ship_art.hpp"

// Pictures for panels. For a ship: `draw_ship_art(on, centre, radius, look_of(rules, blueprint), seat)`.
// None asks for frames, and none writes any words.
namespace brawl::client {

inline constexpr Ink aether_ink = ui::rgb(0xc9a2ff);

/// The colour of a kind of card.
Ink card_ink(Card::Kind kind);
/// Fills the box, whose corners it rounds. Any shape from square to 2.5 : 1 suits it, from 24 points up.
void draw_card_picture(ui::Canvas& on, Rect box, const Card& card, float opacity = 1);
/// The card's motif alone, for a button or a line of text.
void draw_card_icon(ui::Canvas& on, Vec centre, float radius, const Card& card, float opacity = 1);

/// A round badge, by the people's trait.
void draw_people_emblem(ui::Canvas& on, Vec centre, float radius, const People& people);

/// The marks that the map uses.
void draw_find_mark(ui::Canvas& on, Vec centre, float radius, Find find);
void draw_beacon_mark(ui::Canvas& on, Vec centre, float radius, std::optional<SeatId> owner, bool lit,
                      float opacity = 1);

/// The shape of the ruleset's galaxy for this many seats, with the Veil beside it if there is one. It shows no game's
/// stars. For `Shape::any` it shows all four. A box of about 3 : 2 suits it.
void draw_galaxy_preview(ui::Canvas& on, Rect box, const Ruleset& rules, Shape shape, int seats);

}  // namespace brawl::client
