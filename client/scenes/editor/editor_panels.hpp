#pragma once

#include "client/scenes/editor/workbench.hpp"

// The editor's two side panels, each drawn in the open panel.
namespace brawl::client {

/// The map's name, size and mirror, and the selected star.
void draw_editor_tools(Workbench& bench);

/// What stops the map from being played, and how fair it is. Gives the star whose fault was clicked.
std::optional<std::size_t> draw_editor_checks(const Workbench& bench);

}  // namespace brawl::client
