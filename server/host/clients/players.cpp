#include "server/host/clients/players.hpp"

namespace brawl::host {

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
