#pragma once

#include "client/panels/game_screen.hpp"
#include "client/session/words/challenge_words.hpp"

// A challenge on the game screen. Outside one, the first two do nothing.
namespace brawl::client {

/// The goal, the par and the way to the hints, at the head of the right column. Gives where that column goes on.
float draw_goal_panel(GameScreen& game, float top);
/// On the map, over the stars that the goal names.
void draw_goal_marks(const GameScreen& game);

// These two go in the open panel.
void draw_goal_lines(const std::vector<GoalLine>& lines, ui::Font font = ui::Font::body);
/// The three medals with their turns. `lit` stands out, and the better ones are dimmed.
void draw_par_row(const challenge::Par& par, std::optional<challenge::Medal> lit = {});

}  // namespace brawl::client
