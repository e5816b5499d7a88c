#pragma once

#include <memory>

#include "client/control/chat_input.hpp"
#include "client/session/match.hpp"
#include "client/stage/scene.hpp"

namespace brawl::client {

/// The map with its panels, for a seat or a spectator. It asks for menus, help, graphs and the results through
/// `Context::wanted_overlay`. Its arguments must outlive it.
std::unique_ptr<Scene> game_scene(Context& context, Match& match, ChatInput& chat);

}  // namespace brawl::client
