#pragma once

#include <string>
#include <utility>

#include "client/session/match.hpp"

namespace brawl::client {

/// The chat line being written. It outlives the lobby and the game, so that a change of screen takes neither the words
/// nor the keyboard.
struct ChatInput {
    std::string text;
    /// Its field has the caret.
    bool typing = false;
    /// Its field is to get the caret when next drawn.
    bool wants_keyboard = false;
    /// Its `audience` and `to`, which mean something only in `game`.
    ChatLine addressee;
    std::uint64_t game = 0;

    /// A line meant for a few must not go to the people of another game.
    ChatInput& in_game(std::uint64_t id) {
        if (std::exchange(game, id) != id && std::exchange(addressee, {}).audience != Audience::all) text.clear();
        return *this;
    }
    bool has_keyboard() const { return typing || wants_keyboard; }
};

}  // namespace brawl::client
