#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <span>

#include "shared/challenge/plan.hpp"
#include "shared/game/map.hpp"

// A set game for one player: a map, starting forces, rivals, a goal and par times. docs/challenges.md has the file.
namespace brawl::challenge {

enum class Medal : std::uint8_t { gold, silver, bronze };
inline constexpr std::array<std::string_view, 3> medal_names{"gold", "silver", "bronze"};
/// By medal: the last turn that earns it. The game ends after bronze's.
using Par = std::array<Turn, 3>;

/// What a win in this turn earns.
std::optional<Medal> medal_for(const Par& par, Turn turns);

/// What is at a star when the game begins.
struct StarStart {
    std::optional<SeatId> owner;
    Ships ships;
    int fortresses = 0;
    int minefields = 0;
    /// The share of output for attack ships, in place of its colour's.
    std::optional<int> split;
    Relic relic = Relic::none;
};

/// A fleet that is under way when the game begins.
struct FleetStart {
    SeatId owner{};
    std::string from;
    std::string to;
    Ships ships;
    Turn arrival = 0;
};

struct SeatStart {
    /// Empty for the player.
    std::string name;
    int team = 0;
    int level = 0;
    Research research{};
    int gold = 0;
    int tons = 0;
    int aether = 0;
    bool garrisons = false;
    std::optional<PeopleId> people;
    CardSet cards;
    /// A discovery to choose from in the first turn.
    std::vector<CardId> offer;
    /// Empty for the player.
    Plan plan;
};

/// A way to play that lacks the challenge's idea, and so must miss gold.
struct WrongWay {
    std::string name;
    Plan plan;
};

struct Challenge {
    /// A built-in one's name, or `own/` and a hash of the file's content, under which medals are kept.
    std::string id;
    std::string text;

    /// Its name and description are the challenge's.
    Map map;
    /// They hold the goal.
    RulesetPtr rules;
    /// The built-in ruleset that those extend.
    std::string ruleset;
    Par par{};

    std::string chapter;
    /// The idea, in a few words.
    std::string idea;
    /// Each a list of paragraphs.
    std::vector<std::string> story;
    std::vector<std::string> epilogue;
    std::vector<std::string> hints;

    /// The player begins with a sighting of every star, as the rivals always do.
    bool charted = true;
    /// In the order of the map's.
    std::vector<StarStart> stars;
    std::vector<FleetStart> fleets;
    /// The player's first.
    std::vector<SeatStart> seats;

    Plan solution;
    std::vector<WrongWay> wrong_ways;

    const std::string& name() const { return map.name; }
    bool is_built_in() const { return !id.contains('/'); }
};

using ChallengePtr = std::shared_ptr<const Challenge>;

inline constexpr std::size_t max_challenge_bytes = max_map_bytes;

/// Reads and checks TOML text, and touches no file. An error reads "SOURCE:LINE: KEY: cause".
Result<ChallengePtr> parse_challenge(std::string_view text, std::string_view source = "challenge");
Result<ChallengePtr> read_challenge_file(const std::filesystem::path& file);

/// In the order of their story.
std::span<const ChallengePtr> built_in_challenges();
Result<ChallengePtr> built_in_challenge(std::string_view name);
/// A built-in one or the path of a file. Only for what the user of this program typed.
Result<ChallengePtr> load_challenge(const std::string& name_or_path);

/// The text of a challenge on this map, with a plain goal and comments that say how to go on.
std::string starter_text(const Map& map);

}  // namespace brawl::challenge
