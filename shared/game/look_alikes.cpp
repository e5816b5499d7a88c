#include "shared/game/look_alikes.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <sstream>
#include <unordered_map>
#include <vector>

#include "shared/game/embedded.hpp"
#include "shared/game/text.hpp"
#include "shared/game/unicode.hpp"

// The method is the "skeleton" of Unicode's UTS #39: decompose, then put one shape for all that look like it.
namespace brawl {
namespace {

std::unordered_map<char32_t, std::u32string> read_look_alikes() {
    const auto characters_in = [](const std::string& numbers) {
        std::u32string characters;
        std::istringstream stream{numbers};
        for (unsigned number = 0; stream >> std::hex >> number;) characters += static_cast<char32_t>(number);
        return characters;
    };
    std::unordered_map<char32_t, std::u32string> shapes;
    std::istringstream lines{std::string{look_alike_lists().front().text}};
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('#')) continue;
        for (const char32_t character : characters_in(line.substr(line.find(':') + 1))) {
            shapes[character] = characters_in(line);
        }
    }
    return shapes;
}

std::u32string decomposed(std::u32string_view characters, int more_options = 0) {
    const std::string text = to_utf8(characters);
    const auto decompose = [&](std::vector<utf8proc_int32_t>& parts) {
        return utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                  static_cast<utf8proc_ssize_t>(text.size()), parts.data(), std::ssize(parts),
                                  static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | more_options));
    };
    std::vector<utf8proc_int32_t> parts;
    parts.resize(decompose(parts));
    decompose(parts);
    return {parts.begin(), parts.end()};
}

std::u32string shape_of_letters(std::u32string_view characters) {
    static const auto shapes = read_look_alikes();
    constexpr char32_t dot_above = 0x307;
    std::u32string shape;
    for (const char32_t character : characters) {
        // A mark that falls on the same mark, or a dot on a dot, does not show.
        const bool covered = (is_mark(character) && shape.ends_with(character)) ||
                             (character == dot_above && (shape.ends_with(U'i') || shape.ends_with(U'j')));
        if (covered || is_blank(character)) continue;
        const auto found = shapes.find(character);
        shape += found == shapes.end() ? std::u32string(1, character) : found->second;
    }
    return shape;
}

std::u32string shape_in_lower_case(std::u32string_view characters) {
    return decomposed(shape_of_letters(decomposed(characters, UTF8PROC_CASEFOLD)), UTF8PROC_CASEFOLD);
}

}  // namespace

Result<std::string> clean_name(std::string_view text, std::size_t max_characters, std::string_view what) {
    auto name = clean_line(text, max_characters, what);
    const auto shows = [](char32_t character) { return !is_blank(character) && !is_mark(character); };
    if (name && std::ranges::none_of(to_characters(*name), shows)) {
        return std::unexpected(fmt::format("{} needs a letter, digit or symbol that shows", what));
    }
    return name;
}

NameShape::NameShape(std::string_view name)
    : as_written_{shape_in_lower_case(shape_of_letters(decomposed(to_characters(name))))},
      in_lower_case_{shape_in_lower_case(to_characters(name))} {}

}  // namespace brawl
