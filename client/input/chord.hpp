#pragma once

#include <SFML/Window/Keyboard.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace brawl::client {

/// A key with its modifiers.
struct Chord {
    sf::Keyboard::Key key = sf::Keyboard::Unknown;
    bool control = false;
    bool shift = false;
    bool alt = false;

    bool operator==(const Chord&) const = default;
};

/// "Ctrl+Shift+Z". Empty for a key that cannot be bound, such as Shift alone.
std::string name_of(Chord chord);
std::optional<Chord> parse_chord(std::string_view text);

}  // namespace brawl::client
