#pragma once

#include <filesystem>
#include <variant>

#include "shared/wire/invite.hpp"

namespace brawl::client {

/// What the game was started to open: nothing, a server, or the file of a replay or a challenge.
using LaunchTarget = std::variant<std::monostate, wire::Invite, std::filesystem::path>;

/// Takes an invite, a path, or the `file://` link that a desktop makes of one. A `brawl:` link is never a file.
Result<LaunchTarget> parse_launch_target(std::string_view text);

/// A path as people type or paste it: with spaces or quotes around it, `~` for the home folder, or as a `file://` link.
std::filesystem::path typed_path(std::string_view text);

}  // namespace brawl::client
