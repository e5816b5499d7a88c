#pragma once

#include <map>

#include "server/host/core/log.hpp"
#include "server/store/database.hpp"

namespace brawl::host {

/// Whether a player who is here now has been seen long enough ago to be worth a write to the disk.
bool is_seen_anew(const store::PlayerRow& row, wire::Date now);

/// Everyone who has joined the server, with the changes that have not reached the disk.
class Players {
public:
    Players(store::Database& database, store::Batch& batch, Log& log) : database_(database), batch_(batch), log_(log) {}

    std::optional<store::PlayerRow> find(PlayerId player);
    /// A player may come twice, and then the later row is the true one.
    std::vector<store::PlayerRow> all();
    void save(const store::PlayerRow& row) { batch_.players[row.id] = unsaved_[row.id] = row; }
    void note_seen(PlayerId player, wire::Date now);
    void note_all_on_disk() { unsaved_.clear(); }

private:
    store::Database& database_;
    store::Batch& batch_;
    Log& log_;
    std::map<PlayerId, store::PlayerRow> unsaved_;
};

}  // namespace brawl::host
