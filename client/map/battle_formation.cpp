#include "client/map/battle_formation.hpp"

namespace brawl::client {

Formation::Formation(const BattleScript& script, const BattleStage& stage) : script_(script), stage_(stage) {
    const Vec size = stage.box.size();
    float room = std::min(64.0F, size.y / 3.2F);
    float depth = 0;
    do {
        depth = std::max(draw_up(0, room), draw_up(1, room));
        room *= 0.95F;
    } while (depth > size.x * 0.37F && room > 2);
    front_ = std::clamp(size.x * 0.47F - depth, 0.0F, size.x * 0.17F);
}

float Formation::draw_up(int side, float room) {
    const std::vector<BattleScript::Mark>& marks = script_.marks[side];
    const float height = stage_.box.size().y - 14;
    berths_[side].clear();
    float depth = 0;
    for (auto first = marks.begin(); first != marks.end();) {
        // The ships of one type share out evenly among as few ranks as hold them.
        const auto end = std::find_if(first, marks.end(), [&](const auto& mark) { return mark.type != first->type; });
        const float length = std::min(room * stage_.looks[side][first->type].bulk(), height * 1.3F);
        const auto left = static_cast<int>(end - first);
        const int most = std::max(1, static_cast<int>(height / (length * 0.85F)));
        const int ranks = (left + most - 1) / most;
        const int rank = (left + ranks - 1) / ranks;
        for (int file = 0; file < rank; ++file) {
            const int seed = static_cast<int>(berths_[side].size()) + 500 * side;
            const float across = (file - (rank - 1) * 0.5F) * length * 0.85F;
            const float sweep = std::abs(across) * 0.22F;
            const Vec stray = Vec{scatter(seed, 1) - 0.5F, scatter(seed, 2) - 0.5F} * (room * 0.14F);
            berths_[side].push_back({Vec{depth + length / 2 + sweep, across} + stray, length * 0.45F});
        }
        depth += length * 1.05F;
        first += rank;
    }
    return depth + height * 0.11F;
}

Vec Formation::place_of(int side, std::size_t mark, float time) const {
    const Berth& berth = berths_[side][mark];
    const auto falls = script_.marks[side][mark].falls;
    // A wreck stops where it was hit.
    const float moment = std::min(time, falls.value_or(time));
    const auto acts = static_cast<float>(script_.acts());
    float back = front_ * (1 - 0.3F * smooth_step(0, acts + 0.5F, moment)) + berth.offset.x;
    if (side == 0) back += 70 * std::pow(smooth_step(0.5F, -0.6F, moment), 2.0F);
    if (side == 0 && script_.ends_in_retreat) back += 30 * smooth_step(acts, acts + 1, moment);
    return stage_.box.centre() - facing(side) * back + Vec{0, berth.offset.y};
}

}  // namespace brawl::client
