#pragma once

#include <filesystem>

#include "client/session/review/standings.hpp"
#include "client/session/words/dates.hpp"

// The saved replays in a folder, and what a player would want to know of each before opening it.
namespace brawl::client {

struct ShelvedFile {
    std::filesystem::path path;
    Date saved;
};

/// The newest first. A folder that is missing has none.
std::vector<ShelvedFile> replays_in(const std::filesystem::path& folder);

struct ReplaySummary {
    std::string game_name;
    std::string dice_commitment;
    /// By seat.
    std::vector<std::string> names;
    std::vector<Standing> standings;
    /// The end of the game, without fog.
    std::shared_ptr<const View> last;
};

/// It reads the file's last chapter, so keep it off a thread that draws.
Result<ReplaySummary> summarise_replay(const std::filesystem::path& file);

}  // namespace brawl::client
