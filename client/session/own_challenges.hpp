#pragma once

#include <filesystem>
#include <vector>

#include "shared/challenge/challenge.hpp"

namespace brawl::client {

/// The challenge files in the player's folder, and any that they have opened from elsewhere.
class OwnChallenges {
public:
    struct File {
        std::filesystem::path path;
        std::filesystem::file_time_type changed{};
        std::uintmax_t size = 0;
        Result<challenge::ChallengePtr> challenge;
    };

    explicit OwnChallenges(std::filesystem::path folder) : folder_(std::move(folder)) { refresh(); }

    /// Reads what is new or has changed, and says whether anything was.
    bool refresh();
    void add(const std::filesystem::path& file);
    /// By path.
    const std::vector<File>& files() const { return files_; }

private:
    std::filesystem::path folder_;
    std::vector<std::filesystem::path> added_;
    std::vector<File> files_;
};

/// Writes a challenge on this map into the folder, under a name that no file there has. Gives its path.
Result<std::filesystem::path> start_own_challenge(const std::filesystem::path& folder, const Map& map);

}  // namespace brawl::client
