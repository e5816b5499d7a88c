#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "shared/game/units.hpp"

namespace brawl {

/// Text that a user typed, fit for one line of any log, terminal or widget: valid UTF-8, composed, trimmed, not empty,
/// with no control, line-break or direction-override characters. `what` names it in the error: "A name".
Result<std::string> clean_line(std::string_view text, std::size_t max_characters, std::string_view what);

/// Any bytes made safe to quote in a one-line message, cut short if long.
std::string printable(std::string_view text, std::size_t max_characters = 80);

/// Trimmed and in ASCII lower case: how keywords are compared.
std::string keyword(std::string_view text);

/// The whole file, or why not. A file over `max_bytes` is refused unread.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes);

}  // namespace brawl
