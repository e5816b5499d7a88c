#include "client/scenes/parts/level_choice.hpp"

#include "client/profile/choices.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/session/words/wording.hpp"

namespace brawl::client {

bool level_dropdown(std::string& level, float width, bool enabled, std::string_view suggested) {
    std::vector<std::string_view> keys;
    std::vector<std::string> labels;
    std::vector<std::string> notes;
    if (!suggested.empty()) {
        keys.push_back(suggested_level);
        labels.emplace_back("Suggested");
        notes.push_back(fmt::format("Follows your last results. Now: {}", suggested));
    }
    // The ladder first, and the script after it.
    for (std::size_t place = 1; place <= ai_levels.size(); ++place) {
        const std::size_t rank = place % ai_levels.size();
        keys.push_back(ai_levels[rank]);
        labels.push_back(rank == 0 ? "Classic AI" : capitalised(ai_levels[rank]));
        notes.emplace_back(ai_level_notes[rank]);
    }
    int chosen = place_in(keys, level_in(level));
    const bool changed = ui::dropdown("level", chosen, labels, width, enabled, notes);
    if (chosen >= 0) ui::tooltip(fmt::format("{}. No level cheats.", notes[chosen]));
    if (changed) level = keys[chosen];
    return changed;
}

std::vector<SeatChange> levels_for_new_seats(const GameInfo& lobby, int seats) {
    std::string level{lobby_level};
    for (const GameSeat& seat : lobby.seats) {
        if (!seat.has_player() && rank_of_level(seat.ai) >= 0) level = level_in(seat.ai);
    }
    std::vector<SeatChange> changes;
    for (int seat = lobby.seat_count(); seat < seats; ++seat) changes.push_back({.seat = seat, .ai = level});
    return changes;
}

}  // namespace brawl::client
