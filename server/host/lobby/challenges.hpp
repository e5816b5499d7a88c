#pragma once

#include "server/host/lobby/game_config.hpp"
#include "shared/challenge/challenge.hpp"

namespace brawl::host {

inline bool asks_for_challenge(const v1::CreateGame& message) {
    return message.challenge_source_case() != v1::CreateGame::CHALLENGE_SOURCE_NOT_SET;
}

/// The game that the message asks for. It reads a file's text, which is too slow for the host's thread.
Result<GameConfig> challenge_config(const std::string& host_name, const v1::CreateGame& message);

/// The challenge in a game's `GameRules.challenge_toml`. Each thread remembers the last that it read.
Result<challenge::ChallengePtr> challenge_in(const std::string& text);

}  // namespace brawl::host
