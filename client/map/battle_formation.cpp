#include "client/map/battle_formation.hpp"

namespace brawl::client {
namespace {

/// The wings of a rank lie this share of their distance from its middle further back.
constexpr float wing_sweep = 0.3F;

int rounded_up(int count, int by) {
    return (count + by - 1) / by;
}

int ships_in_wedge(int rows) {
    return rows * (rows + 1) / 2;
}

}  // namespace

Formation::Formation(const BattleScript& script, const BattleStage& stage) : script_(script), stage_(stage) {
    const Vec size = stage.box.size();
    const auto depth_of = [&](int side, float room) {
        float depth = size.y * wing_sweep * 0.4F;
        for (const Block& block : blocks_of(side, room)) depth += block.cell.x * block.ranks;
        return depth;
    };
    std::array<float, 2> rooms{};
    for (const int side : {0, 1}) {
        rooms[side] = std::min(84.0F, size.y / 3.6F);
        while (depth_of(side, rooms[side]) > size.x * 0.37F && rooms[side] > 2) rooms[side] *= 0.95F;
    }
    const float least = std::ranges::min(rooms);
    for (float& room : rooms) room = std::min(room, std::max(least, std::min(least * 2.4F, 30.0F)));
    front_ = std::clamp(size.x * 0.47F - std::max(depth_of(0, rooms[0]), depth_of(1, rooms[1])), 0.0F, size.x * 0.18F);
    for (const int side : {0, 1}) {
        draw_up(side, blocks_of(side, rooms[side]));
        plan_advance(side);
    }
}

std::vector<Formation::Block> Formation::blocks_of(int side, float room) const {
    const std::vector<BattleScript::Mark>& marks = script_.marks[side];
    const float height = stage_.box.size().y - 10;
    const std::size_t most = marks.size();
    std::vector<Block> blocks;
    for (auto first = marks.begin(); first != marks.end(); first += blocks.back().ships) {
        const auto end = std::find_if(first, marks.end(), [&](const auto& mark) { return mark.type != first->type; });
        const float bulk = stage_.looks[side][first->type].bulk();
        Block& block = blocks.emplace_back(Block{static_cast<int>(end - first), std::min(room * bulk, height * 1.2F)});
        if (bulk < 1.2F) block.wedge_rows = most > 32 ? 2 : 1;
        const auto rows = static_cast<float>(block.wedge_rows);
        block.cell = Vec{0.72F * rows + 0.5F, 0.94F * rows} * block.length;
        block.wedges = rounded_up(block.ships, ships_in_wedge(block.wedge_rows));
        block.ranks = rounded_up(block.wedges, std::max(1, static_cast<int>(height / block.cell.y)));
    }
    return blocks;
}

void Formation::draw_up(int side, const std::vector<Block>& blocks) {
    std::vector<Berth>& berths = berths_[side];
    float depth = 0;
    for (const Block& block : blocks) {
        const std::size_t first = berths.size();
        const auto add_wedge = [&](Vec tip) {
            for (int row = 0; row < block.wedge_rows; ++row) {
                for (int file = 0; file <= row && berths.size() < first + block.ships; ++file) {
                    berths.push_back(
                        {tip + Vec{0.72F * row, 0.8F * (file - 0.5F * row)} * block.length, block.length * 0.45F});
                }
            }
        };
        for (int rank = 0, left = block.wedges; rank < block.ranks; ++rank) {
            const int wedges = left / (block.ranks - rank);
            for (int file = 0; file < wedges; ++file) {
                const int seed = static_cast<int>(berths.size()) + 1000 * side;
                const float across = (file - (wedges - 1) * 0.5F) * block.cell.y +
                                     (scatter(seed, 2) - 0.5F) * std::min(block.length * 0.5F, 8.0F);
                const float stray = (scatter(seed, 1) - 0.5F) * std::min(block.cell.x * 0.6F, 20.0F);
                add_wedge({depth + block.length / 2 + std::abs(across) * wing_sweep + stray, across});
            }
            left -= wedges;
            depth += block.cell.x;
        }
        // Marks fall in order. Mixing them spreads the losses through the block, though most are at its front.
        const float mixing = 1.6F * block.cell.x * block.ranks;
        std::ranges::sort(berths.begin() + first, berths.end(), {}, [&](const Berth& berth) {
            return berth.offset.x +
                   mixing * scatter(static_cast<int>(berth.offset.x), static_cast<int>(berth.offset.y));
        });
    }
}

void Formation::plan_advance(int side) {
    float reached = 0;
    for (int act = 0; act < script_.acts(); ++act) {
        std::optional<float> foremost;
        for (std::size_t mark = 0; mark < berths_[side].size(); ++mark) {
            const auto falls = script_.marks[side][mark].falls;
            const float nose = berths_[side][mark].offset.x - berths_[side][mark].radius;
            if (!falls || *falls > act + 1.0F) foremost = std::min(foremost.value_or(nose), nose);
        }
        const float wanted = std::max(reached, foremost.value_or(0) * 0.75F);
        advances_[side].push_back(wanted - std::exchange(reached, wanted));
    }
}

Vec Formation::place_of(int side, std::size_t mark, float time) const {
    const Berth& berth = berths_[side][mark];
    const auto falls = script_.marks[side][mark].falls;
    const int seed = static_cast<int>(mark) + 1000 * side;
    // A wreck stops where it was hit.
    const float moment = std::min(time, falls.value_or(time));
    const auto acts = static_cast<float>(script_.acts());
    float back = front_ * (1 - 0.45F * smooth_step(-0.5F, acts + 0.5F, moment)) + berth.offset.x;
    for (int act = 0; act < script_.acts(); ++act)
        back -= advances_[side][act] * smooth_step(act + 0.6F, act + 1.6F, moment);
    if (side == 0) {
        const float to_come = std::max(0.0F, -moment - 0.15F * scatter(seed, 7));
        back += stage_.box.size().x * 0.9F * to_come * to_come;
        back += (script_.result == BattleResult::retreated  ? 0.03F
                 : script_.result == BattleResult::captured ? -0.07F
                                                            : 0) *
                stage_.box.size().x * smooth_step(acts, acts + 1.4F, moment);
    }
    const float sway = std::min(3.0F, berth.radius * 0.14F) * std::sin(moment * 2 + berth.offset.x * 0.05F);
    return stage_.box.centre() - facing(side) * back + Vec{0, berth.offset.y + sway};
}

}  // namespace brawl::client
