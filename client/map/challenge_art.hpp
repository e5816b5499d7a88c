#pragma once

#include "client/map/art/postcards.hpp"
#include "client/map/star_painter.hpp"
#include "client/map/vectors.hpp"
#include "shared/challenge/challenge.hpp"

namespace brawl::client {

Ink medal_ink(challenge::Medal medal);
/// Gold bears three sparks, silver two and bronze one, so that none is told by colour alone. With no medal, the dim
/// shape of one. From a radius of 14 up it hangs on a ribbon, which reaches as far again above it.
void draw_medal(ui::Canvas& on, Vec centre, float radius, std::optional<challenge::Medal> medal, float opacity = 1);

/// The marks of a goal: a pennant for a star to take, and a shield for one to keep.
void draw_pennant(ui::Canvas& on, Vec centre, float radius, Ink colour);
void draw_keep_mark(ui::Canvas& on, Vec centre, float radius, Ink colour);

/// The first turn: who holds what, the fleets under way, the goal and the rival's face. A large box gets names too.
void draw_challenge_picture(ui::Canvas& on, Rect box, const challenge::Challenge& challenge, const StarPainter& suns,
                            Postcards& skies);

}  // namespace brawl::client
