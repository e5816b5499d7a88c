#include "shared/game/unicode.hpp"

#include <utf8proc.h>

#include <array>

namespace brawl {

char32_t take_character(std::string_view& text) {
    utf8proc_int32_t character = -1;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         static_cast<utf8proc_ssize_t>(text.size()), &character);
    text.remove_prefix(length > 0 ? length : 1);
    return length > 0 ? static_cast<char32_t>(character) : not_a_character;
}

std::u32string to_characters(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        characters += character == not_a_character ? U'\uFFFD' : character;
    }
    return characters;
}

std::string to_utf8(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(character, bytes.data()));
    }
    return text;
}

std::vector<std::size_t> letter_bounds(std::u32string_view characters) {
    std::vector<std::size_t> bounds{0};
    utf8proc_int32_t state = 0;
    for (std::size_t at = 1; at < characters.size(); ++at) {
        if (utf8proc_grapheme_break_stateful(characters[at - 1], characters[at], &state)) bounds.push_back(at);
    }
    if (!characters.empty()) bounds.push_back(characters.size());
    return bounds;
}

bool disturbs_a_line(char32_t character) {
    const bool reorders = (character >= 0x202a && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
    const auto category = utf8proc_category(character);
    return reorders || category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP;
}

bool is_mark(char32_t character) {
    const auto category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

bool is_blank(char32_t character) {
    // Unicode counts these as symbols: the empty braille cell, the empty note head and the stand-in for an object.
    if (character == 0x2800 || character == 0x1D159 || character == 0xFFFC) return true;
    const utf8proc_property_t& property = *utf8proc_get_property(character);
    // utf8proc knows nothing of the ranges that Unicode keeps for more characters that do not show.
    const bool reserved =
        character >> 12 == 0xE0 || character == 0x2065 || (character >= 0xFFF0 && character <= 0xFFF8);
    return reserved || property.ignorable != 0 ||
           (property.category >= UTF8PROC_CATEGORY_ZS && property.category <= UTF8PROC_CATEGORY_CF);
}

}  // namespace brawl
