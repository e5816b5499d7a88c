#include "server/host/clients/players.hpp"

#include "shared/game/text.hpp"

namespace brawl::host {

bool is_seen_anew(const store::PlayerRow& row, wire::Date now) {
    constexpr std::int64_t precision_seconds = 60;
    return std::abs(wire::seconds_of(now) - row.last_seen) >= precision_seconds;
}

void Players::note_seen(PlayerId player, wire::Date now) {
    try {
        auto row = find(player);
        if (!row || !is_seen_anew(*row, now)) return;
        row->last_seen = wire::seconds_of(now);
        save(*row);
    } catch (const std::exception& error) {
        log_.write(Log::Topic::faults, "a player's record cannot be read: " + printable(error.what(), 200));
    }
}

std::optional<store::PlayerRow> Players::find(PlayerId player) {
    const auto fresh = unsaved_.find(player);
    return fresh != unsaved_.end() ? fresh->second : database_.player(player);
}

std::vector<store::PlayerRow> Players::all() {
    std::vector<store::PlayerRow> rows = database_.players();
    for (const auto& [id, row] : unsaved_) rows.push_back(row);
    return rows;
}

}  // namespace brawl::host
