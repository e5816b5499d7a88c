#pragma once

#include <string>
#include <string_view>

#include "shared/game/ruleset.hpp"

namespace brawl {

inline constexpr std::size_t max_ruleset_bytes = 64 * 1024;

/// Reads and checks TOML text, which may extend a built-in ruleset. Touches no file, so it is safe on a client's text.
/// An error reads "SOURCE:LINE: KEY: cause".
Result<RulesetPtr> parse_ruleset(std::string_view text, std::string_view source = "ruleset");

/// `classic`, `blitz` or `frontier`, in any letter case.
Result<RulesetPtr> built_in_ruleset(std::string_view name);

/// A built-in ruleset or the path of a file. Only for what the user of this program typed.
Result<RulesetPtr> load_ruleset(const std::string& name_or_path);

/// Complete TOML that extends nothing. Games and replays store this, so they outlive changes to the built-in rulesets.
std::string to_toml(const Ruleset& rules);

}  // namespace brawl
