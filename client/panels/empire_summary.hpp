#pragma once

#include "client/panels/game_screen.hpp"

// The empire as a whole, for the head and the side of its table.
namespace brawl::client {

inline constexpr Ink output_ink = ui::rgb(0x8fb4ff);

struct EmpireSummary {
    int shipyards = 0;
    int mines = 0;
    /// In a turn: from all stars, and from the best one.
    Points output = 0;
    Points best_output = 0;
    Ore ore = 0;
    Ore best_ore = 0;
    /// At its stars and in flight.
    Ships ships;
    int flying = 0;
    int stars_under_attack = 0;
};

EmpireSummary summary_of_empire(const GameScreen& game);
/// A row of tiles.
void draw_empire_headlines(const GameScreen& game, const EmpireSummary& summary);
/// Each type of ship, with its picture and its number.
void draw_navy(const GameScreen& game, const EmpireSummary& summary);

}  // namespace brawl::client
