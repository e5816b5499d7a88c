#pragma once

#include <string>

#include "client/stage/context.hpp"

namespace brawl::client {

/// One screen of the program.
class Scene {
public:
    virtual ~Scene() = default;

    /// Reads this frame's input and draws. It runs only after input or news, or when `ui::request_frame` asks.
    virtual void frame() = 0;
    /// Whether Tab, the arrows, Enter and Space work the panels. Otherwise they are commands.
    virtual bool navigates() const { return true; }
    /// What the window's title says before the game's name.
    virtual std::string title() const { return {}; }
};

}  // namespace brawl::client
