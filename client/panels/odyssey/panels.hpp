#pragma once

#include "client/map/odyssey/pictures.hpp"
#include "client/panels/panels.hpp"
#include "client/session/odyssey/words.hpp"

// The parts of the game screen for `odyssey`'s systems. Each draws nothing where its system is off.
namespace brawl::client {

/// These two stand on `foot`, in the middle of the map, and give the foot for what stands on them.
float draw_spell_bar(GameScreen& game, float foot);
float draw_card_offer(GameScreen& game, float foot);

/// Rings the stars that the spell in hand can be cast on.
void draw_spell_targets(const GameScreen& game);
void draw_recall_control(GameScreen& game, const FleetView& fleet);
/// What a find, a lair, a gate or a beacon is worth.
void draw_prize_lines(const View& view, const StarView& star);
void draw_beacon_banner(const GameScreen& game);

/// What these stars build for each class that has a design. With no stars, what the empire does.
void draw_pattern_controls(GameScreen& game, const std::vector<StarId>& stars);
void draw_lore_dialog(GameScreen& game);

std::vector<Prompt> odyssey_prompts(GameScreen& game);

}  // namespace brawl::client
