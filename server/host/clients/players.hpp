#pragma once

#include <map>

#include "server/host/environment.hpp"
#include "server/store/database.hpp"

namespace brawl::host {

/// Everyone who has joined the server, with the changes that have not reached the disk.
class Players {
public:
    Players(store::Database& database, store::Batch& batch) : database_(database), batch_(batch) {}

    std::optional<store::PlayerRow> find(PlayerId player);
    /// A player may come twice, and then the later row is the true one.
    std::vector<store::PlayerRow> all();
    void save(const store::PlayerRow& row) { batch_.players[row.id] = unsaved_[row.id] = row; }
    void note_all_on_disk() { unsaved_.clear(); }

private:
    store::Database& database_;
    store::Batch& batch_;
    std::map<PlayerId, store::PlayerRow> unsaved_;
};

}  // namespace brawl::host
