#include "client/session/launch_target.hpp"

#include <algorithm>
#include <optional>

#include "shared/game/text.hpp"
#include "shared/os/folders.hpp"
#include "shared/wire/replay.hpp"

namespace brawl::client {

namespace {

/// Nothing unless it is a `file://` link to this computer.
std::optional<std::filesystem::path> linked_file(std::string_view text) {
    for (const std::string_view start : {"file:///", "file://localhost/"}) {
        if (!keyword(text).starts_with(start)) continue;
        // On Windows the path begins with its drive, and elsewhere with the slash.
        const std::string path = wire::without_escapes(text.substr(start.size()));
        return std::filesystem::path{path}.has_root_name() ? path : "/" + path;
    }
    return std::nullopt;
}

}  // namespace

Result<LaunchTarget> parse_launch_target(std::string_view text) {
    if (text.empty()) return LaunchTarget{};
    if (const auto file = linked_file(text)) return *file;
    const std::string lowered = keyword(text);
    const bool is_file = lowered.ends_with(wire::replay_ending) || lowered.ends_with(".toml");
    if (is_file && !lowered.starts_with("brawl:")) return std::filesystem::path{text};
    const auto invite = wire::parse_invite(text);
    if (!invite) return std::unexpected{invite.error()};
    return *invite;
}

std::filesystem::path typed_path(std::string_view text) {
    constexpr std::string_view wrapping = " \t\r\n\"'";
    text.remove_prefix(std::min(text.find_first_not_of(wrapping), text.size()));
    text = text.substr(0, text.find_last_not_of(wrapping) + 1);
    if (const auto file = linked_file(text)) return *file;
    if (text == "~") return os::home_folder();
    return text.starts_with("~/") ? os::home_folder() / text.substr(2) : std::filesystem::path{text};
}

}  // namespace brawl::client
