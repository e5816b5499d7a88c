#include "client/session/launch_target.hpp"

#include "shared/game/text.hpp"
#include "shared/wire/replay.hpp"

namespace brawl::client {

Result<LaunchTarget> parse_launch_target(std::string_view text) {
    if (text.empty()) return LaunchTarget{};
    const std::string lowered = keyword(text);
    for (const std::string_view start : {"file:///", "file://localhost/"}) {
        if (lowered.starts_with(start)) {
            return std::filesystem::path{wire::without_escapes(text.substr(start.size() - 1))};
        }
    }
    const bool is_file = lowered.ends_with(wire::replay_ending) || lowered.ends_with(".toml");
    if (is_file && !lowered.starts_with("brawl:")) return std::filesystem::path{text};
    const auto invite = wire::parse_invite(text);
    if (!invite) return std::unexpected{invite.error()};
    return *invite;
}

}  // namespace brawl::client
