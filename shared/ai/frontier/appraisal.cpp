#include "shared/ai/frontier/appraisal.hpp"

#include <algorithm>

namespace brawl::ai {
namespace {

void appraise_relics(const View& view, Setting& setting, Board& board, const Style& style) {
    if (!style.uses(System::relics)) {
        for (Side side = 0; side < setting.seats; ++side) {
            board.powers[side].arms = plain_force({}, abilities_of(view, static_cast<SeatId>(side)).to_hit);
        }
        return;
    }
    std::array<bool, 4> held{};
    for (const Holding& holding : view.empire.holdings) held[index(view.stars[holding.id].body.relic)] = true;
    for (Node node = 0; node < setting.chart.size(); ++node) {
        const StarView& star = setting.chart[node];
        if (star.body.relic == Relic::none) continue;
        // A second relic of a kind adds nothing, but a rival loses its own.
        const bool spare = held[index(star.body.relic)] && star.owner != view.seat;
        setting.prize[node] = style.relic_worth * (spare ? 0.5F : 1);
    }
}

/// Minefields come whole, so a part of one is met at that part of the stars, and at others a few turns later.
void expect_minefields(const View& view, Board& board, const Style& style) {
    constexpr int parts = 7;
    const Side side = side_of(view.seat);
    for (Node node = 0; node < std::ssize(board.posts); ++node) {
        Post& post = board.posts[node];
        if (!board.is_rival(side, post.owner) || (post.reached_by & bit(side)) == 0) continue;
        const float part = static_cast<float>((index(board.setting->chart[node].id) + view.turn / 4) % parts) / parts;
        post.minefields =
            std::min(static_cast<int>(style.mine_fear + part), view.rules->defences[Defence::minefield].limit);
    }
}

}  // namespace

void appraise_stars(const View& view, Setting& setting, Board& board, Style& style) {
    const Ruleset& rules = *view.rules;
    if (rules.market.enabled && style.uses(System::market)) {
        style.ore_worth *=
            static_cast<float>(view.market.price) / static_cast<float>(std::max(1, rules.market.base_price));
    }
    if (rules.defences.enabled && style.mine_fear > 0) expect_minefields(view, board, style);
    if (rules.relics.enabled) appraise_relics(view, setting, board, style);
}

}  // namespace brawl::ai
