#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shared/game/units.hpp"

namespace brawl::client {

enum class GameResult : std::uint8_t { lost, drawn, won };

/// How one game went for the player.
struct PlayedGame {
    /// Tells it from every other game: its dice hash.
    std::string key;
    std::chrono::sys_seconds ended{};
    GameResult result = GameResult::lost;
    /// To its end, or until the player went out.
    int turns = 0;
    std::string ruleset;
    /// The name of the player's people; empty where the rules have none.
    std::string people;
    /// That of the strongest AI among the rivals; empty if they were all people.
    std::string level;
    int seats = 0;
    /// The other people who had a seat.
    int friends = 0;
    /// The player's at the end.
    int stars = 0;
    /// The id of the challenge that it was, if any.
    std::string challenge;

    bool operator==(const PlayedGame&) const = default;
};

/// The games that the player has finished. Each is a file of its own, so two windows never write over each other, and
/// a damaged file costs one game.
class PlayerRecord {
public:
    explicit PlayerRecord(std::filesystem::path folder) : folder_(std::move(folder)) { refresh(); }

    /// Takes in what other windows have added since.
    void refresh();
    /// A game that is there already stays as it is, so noting it twice is harmless.
    Result<> add(const PlayedGame& game);

    /// The oldest first.
    const std::vector<PlayedGame>& games() const { return games_; }
    /// Why files were left out, each as "FILE:LINE: cause".
    std::vector<std::string> faults() const;

private:
    std::filesystem::path folder_;
    std::map<std::filesystem::path, Result<PlayedGame>> files_;
    std::vector<PlayedGame> games_;
};

Result<PlayedGame> parse_played_game(std::string_view text, std::string_view source);
std::string to_toml(const PlayedGame& game);

/// The win of this challenge in the fewest turns; null if it was never won.
const PlayedGame* best_of_challenge(std::span<const PlayedGame> games, std::string_view challenge);

}  // namespace brawl::client
