#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/profile/player_record.hpp"

// What a player's games add up to. Each list of games has the oldest first, and challenges count in none of this.
namespace brawl::client {

struct Wins {
    std::string name;
    int won = 0;
    int played = 0;
};

Wins wins_in_all(std::span<const PlayedGame> games);
/// Every level of the ladder from the lowest, and others only if they were played.
std::vector<Wins> wins_by_level(std::span<const PlayedGame> games);
/// These two have the most played first.
std::vector<Wins> wins_by_ruleset(std::span<const PlayedGame> games);
std::vector<Wins> wins_by_people(std::span<const PlayedGame> games);

struct Best {
    std::string name;
    std::string value;
    /// That of the game that set it.
    std::string key;
};
std::vector<Best> bests_of(std::span<const PlayedGame> games);

/// What sets the game with this key apart in the record, as a sentence; empty if nothing does.
std::string distinction_of(std::span<const PlayedGame> games, std::string_view key);
/// "Blitz · 4 seats · lieutenants".
std::string game_text(const PlayedGame& game);

struct LevelSuggestion {
    std::string level;
    /// As a sentence that names the level.
    std::string reason;
};
/// From the last games alone against AI: a level up after two wins in a row, or one against ensigns, and a level down
/// after two losses in a row.
LevelSuggestion suggest_level(std::span<const PlayedGame> games);

}  // namespace brawl::client
