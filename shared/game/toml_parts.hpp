#pragma once

#include "shared/game/map.hpp"
#include "shared/game/toml_reader.hpp"

// For files that hold a ruleset, a map or a goal among other things. Each throws a `TomlError`.
namespace brawl {

/// `table` is one of `document`'s, which must extend nothing yet.
Ruleset read_ruleset(TomlDocument& document, const TomlReader& table);
Map read_map(const TomlReader& table);
Goal read_goal(const TomlReader& table);

/// In quotes, as TOML writes it.
std::string toml_string(const std::string& text);

}  // namespace brawl
