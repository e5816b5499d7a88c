#pragma once

#include <optional>
#include <vector>

#include "shared/wire/identity.hpp"
#include "shared/wire/invite.hpp"

// All that makes another computer the same player. Whoever has it can play their seats.
namespace brawl::client {

struct PlayerCode {
    struct Server {
        wire::Invite invite;
        /// Set if the player has another than their usual one there.
        std::optional<wire::Identity> identity;

        bool operator==(const Server&) const = default;
    };

    wire::Identity identity;
    std::string name;
    std::string discord_id;
    std::vector<Server> servers;

    bool operator==(const PlayerCode&) const = default;
};

inline constexpr std::size_t max_player_code_bytes = 256 * 1024;

/// One word, with a checksum.
std::string to_text(const PlayerCode& code);
/// Finds the code among other text, however a chat program, a mail or an editor has wrapped it.
Result<PlayerCode> parse_player_code(std::string_view text);

/// A user id as Discord copies it, bare or as a mention.
std::optional<std::uint64_t> parse_discord_id(std::string_view text);

}  // namespace brawl::client
