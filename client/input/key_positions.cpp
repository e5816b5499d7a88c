#include "client/input/key_positions.hpp"

#include <string_view>

namespace brawl::client {
namespace {

/// A United States keyboard by scan code.
constexpr std::u32string_view american_keys = U"  1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";

bool is_latin_letter(char32_t character) {
    return character >= U'a' && character <= U'z';
}

sf::Keyboard::Key key_that_types(char32_t character) {
    using Key = sf::Keyboard::Key;
    if (is_latin_letter(character)) return static_cast<Key>(Key::A + (character - U'a'));
    if (character >= U'0' && character <= U'9') return static_cast<Key>(Key::Num0 + (character - U'0'));
    // In the order of SFML's keys. A key marked + zooms in, as the American one marked = and + does.
    const auto mark = std::u32string_view{U"[];,.'/\\`=-"}.find(character == U'+' ? U'=' : character);
    return mark == std::u32string_view::npos ? Key::Unknown : static_cast<Key>(Key::LBracket + mark);
}

}  // namespace

bool is_latin(const KeyLayout& layout) {
    int letters = 0;
    for (unsigned position = 0; position < american_keys.size(); ++position) {
        letters += is_latin_letter(layout(position)) ? 1 : 0;
    }
    return letters > 13;
}

sf::Keyboard::Key key_at(unsigned position, const KeyLayout& layout) {
    const char32_t american = position < american_keys.size() ? american_keys[position] : U' ';
    const sf::Keyboard::Key by_position = key_that_types(american);
    if (!is_latin(layout)) return by_position;
    if (const auto by_label = key_that_types(layout(position)); by_label != sf::Keyboard::Unknown) return by_label;
    // Such as the ě of a Czech keyboard, which is its 2, unless another key has that name already.
    for (unsigned other = 0; other < american_keys.size(); ++other) {
        if (key_that_types(layout(other)) == by_position) return sf::Keyboard::Unknown;
    }
    return by_position;
}

}  // namespace brawl::client
