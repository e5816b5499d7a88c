#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/session/pace.hpp"
#include "shared/challenge/challenge.hpp"

// What a screen can ask of a server that takes more than an argument or two. proto/lobby.proto gives the limits.
namespace brawl::client {

struct SeatChange {
    int seat = 0;
    std::optional<std::string> ai;
    std::optional<int> team;
    /// Its key, or empty for one drawn by lot.
    std::optional<std::string> people;
};

/// Whatever is not set stays as it is.
struct SettingsChange {
    std::optional<std::string> name;
    /// A built-in one by name, or the text of a file.
    std::optional<std::string> ruleset;
    std::optional<std::string> ruleset_toml;
    std::optional<int> seats;
    std::optional<int> stars_per_seat;
    std::optional<std::string> layout;
    /// Empty for a drawn galaxy.
    std::optional<std::string> map_toml;
    std::vector<SeatChange> seat_changes;
    std::optional<std::string> password;
    std::optional<bool> allow_spectators;
    std::optional<bool> officers;
    std::optional<Pace> pace;
    std::optional<std::uint32_t> pace_ms;
    std::optional<std::uint64_t> host;
    std::optional<bool> paused;
};

struct NewGame {
    SettingsChange settings;
    /// At once, with AI in the other seats.
    bool start = false;
    bool ai_only = false;
    /// Starts at once, in place of all the above.
    challenge::ChallengePtr challenge;
};

struct GameEntry {
    std::uint64_t game = 0;
    std::string password;
    bool watch = false;
};

}  // namespace brawl::client
