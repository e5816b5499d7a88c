#pragma once

#include <string>

namespace brawl::client {

/// The chat line being written. It outlives the lobby and the game, so that a change of screen takes neither the words
/// nor the keyboard.
struct ChatInput {
    std::string text;
    /// Its field has the caret.
    bool typing = false;
    /// Its field is to get the caret when next drawn.
    bool wants_keyboard = false;

    bool has_keyboard() const { return typing || wants_keyboard; }
};

}  // namespace brawl::client
