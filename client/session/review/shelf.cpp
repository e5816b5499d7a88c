#include "client/session/review/shelf.hpp"

#include <algorithm>

#include "client/session/review/review.hpp"
#include "shared/game/text.hpp"

namespace brawl::client {

std::vector<ShelvedFile> replays_in(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    std::vector<ShelvedFile> files;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        std::error_code unreadable;
        if (!entry->is_regular_file(unreadable) || keyword(entry->path().extension().string()) != wire::replay_ending)
            continue;
        const auto written = std::chrono::file_clock::to_sys(entry->last_write_time(unreadable));
        files.push_back({entry->path(), unreadable ? Date{} : std::chrono::floor<Date::duration>(written)});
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
