#pragma once

#include "client/map/brush.hpp"
#include "shared/game/odyssey/sections.hpp"

// The subjects of cards and emblems, each within about the unit circle and mostly in one ink.
namespace brawl::client {

void paint_motif(const Brush& brush, Effect effect, Ink ink);
void paint_motif(const Brush& brush, Spell spell, Ink ink);

void paint_ward(const Brush& brush, Ink ink);
void paint_eye(const Brush& brush, Ink ink);
void paint_crystal(const Brush& brush, Ink ink);
/// The arms of a whirl, from the middle out to the unit circle.
void paint_whirl(const Brush& brush, int arms, Ink ink, float width);

}  // namespace brawl::client
