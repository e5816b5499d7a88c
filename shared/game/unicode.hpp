#pragma once

#include <string>
#include <string_view>
#include <vector>

// UTF-8 as characters, and as the letters that a reader sees.
namespace brawl {

inline constexpr char32_t not_a_character = 0xFFFFFFFF;

/// The character at the front of `text`, which it then drops. `not_a_character` for a byte that is not UTF-8.
char32_t take_character(std::string_view& text);
/// A byte that is not UTF-8 becomes U+FFFD.
std::u32string to_characters(std::string_view text);
std::string to_utf8(std::u32string_view characters);

/// Where each letter begins, and last where the text ends. A letter with its marks is one, and so is a joined emoji.
std::vector<std::size_t> letter_bounds(std::u32string_view characters);

/// A control, line-break or direction-override character.
bool disturbs_a_line(char32_t character);
/// An accent, vowel sign or the like, which is drawn on the character before it.
bool is_mark(char32_t character);
/// Whether it leaves no ink, as spaces, joiners and fillers do.
bool is_blank(char32_t character);

}  // namespace brawl
