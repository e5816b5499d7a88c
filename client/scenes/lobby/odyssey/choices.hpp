#pragma once

#include "client/scenes/lobby/server_context.hpp"

// Choosing peoples and the galaxy's shape before a game.
namespace brawl::client {

/// `key` is empty for a people drawn by lot.
bool people_dropdown(const Ruleset& rules, std::string& key, float width, bool enabled = true);
/// All the peoples, for the player's own seat.
void draw_people_picker(Session& session);
/// The choice and its preview.
void draw_shape_choice(Session& session, float label_width);

}  // namespace brawl::client
