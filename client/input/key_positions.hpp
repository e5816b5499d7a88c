#pragma once

#include <SFML/Window/Keyboard.hpp>
#include <functional>

// Names the keys that type characters, in any layout. A Latin layout's keys go by their letters, so Ctrl+Z is on the
// Z of a French or German keyboard. In any other they go by position, which is how those keyboards are printed.
namespace brawl::client {

/// What a key types with no modifier, or 0. Its position is its scan code on a PC, which Linux and Windows both give.
using KeyLayout = std::function<char32_t(unsigned position)>;

bool is_latin(const KeyLayout& layout);
/// `Unknown` for a key that is not in the block of letters, digits and punctuation.
sf::Keyboard::Key key_at(unsigned position, const KeyLayout& layout);

}  // namespace brawl::client
