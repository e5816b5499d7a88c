#include "client/session/own_challenges.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "client/profile/profile.hpp"

namespace brawl::client {

bool OwnChallenges::refresh() {
    constexpr std::size_t most_files = 200;
    std::set<std::filesystem::path> paths(added_.begin(), added_.end());
    for (const std::filesystem::path& path : files_in(folder_, ".toml")) {
        if (paths.size() < most_files && !path.filename().string().starts_with('.')) paths.insert(path);
    }
    bool news = paths.size() != files_.size();
    std::vector<File> files;
    files.reserve(paths.size());
    std::error_code error;
    for (const std::filesystem::path& path : paths) {
        File& file = files.emplace_back(path, std::filesystem::last_write_time(path, error),
                                        std::filesystem::file_size(path, error));
        const auto known = std::ranges::find(files_, path, &File::path);
        const bool same = known != files_.end() && known->changed == file.changed && known->size == file.size;
        file.challenge = same ? known->challenge : challenge::read_challenge_file(path);
        news |= !same;
    }
    files_ = std::move(files);
    return news;
}

void OwnChallenges::add(const std::filesystem::path& file) {
    added_.push_back(file);
    refresh();
}

Result<std::filesystem::path> start_own_challenge(const std::filesystem::path& folder, const Map& map) {
    const std::string name = file_name_for(map.name);
    std::filesystem::path file = folder / (name + ".toml");
    std::error_code error;
    for (int copy = 2; std::filesystem::exists(file, error); ++copy)
        file = folder / fmt::format("{} {}.toml", name, copy);
    if (const auto saved = save_file(file, challenge::starter_text(map)); !saved) return std::unexpected(saved.error());
    return file;
}

}  // namespace brawl::client
