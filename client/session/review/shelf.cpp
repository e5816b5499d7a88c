#include "client/session/review/shelf.hpp"

#include <algorithm>

#include "client/profile/profile.hpp"
#include "client/session/review/review.hpp"

namespace brawl::client {

std::vector<ShelvedFile> replays_in(const std::filesystem::path& folder) {
    std::vector<ShelvedFile> files;
    for (const std::filesystem::path& file : files_in(folder, wire::replay_ending)) {
        std::error_code unreadable;
        if (!std::filesystem::is_regular_file(file, unreadable)) continue;
        const auto written = std::chrono::file_clock::to_sys(std::filesystem::last_write_time(file, unreadable));
        files.push_back({file, unreadable ? Date{} : std::chrono::floor<Date::duration>(written)});
    }
    std::ranges::sort(files, std::greater{}, [](const ShelvedFile& file) { return std::tie(file.saved, file.path); });
    return files;
}

Result<ReplaySummary> summarise_replay(const std::filesystem::path& file) {
    const auto replay = wire::Replay::open_file(file);
    if (!replay) return std::unexpected{replay.error()};
    const auto last = last_view_of(*replay);
    if (!last) return std::unexpected{last.error()};
    return ReplaySummary{replay->game_name(), replay->dice_commitment(), replay->seat_names(),
                         standings_of(**last, nullptr), *last};
}

}  // namespace brawl::client
