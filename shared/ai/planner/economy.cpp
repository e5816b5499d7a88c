#include "shared/ai/planner/economy.hpp"

#include "shared/ai/model/timeline.hpp"

namespace brawl::ai {
namespace {

float attack_share_in_war(const Campaign& campaign) {
    const auto top_level = std::max(1.0F, static_cast<float>(campaign.board->setting->rules.levels.size()) - 1);
    const float progress = static_cast<float>(campaign.power().level) / top_level;
    return campaign.style->attack_share * (1 + (campaign.style->late_attack - 1) * progress);
}

}  // namespace

bool would_buy_garrisons(const Board& board, Side side, const Style& style) {
    const Setting& setting = *board.setting;
    int largest_rival = 0;
    for (Side other = 0; other < setting.seats; ++other) {
        if (board.hostile(side, other)) largest_rival = std::max(largest_rival, board.powers[other].stars);
    }
    const float price = static_cast<float>(setting.rules.garrison_cost) * static_cast<float>(board.powers[side].stars);
    return setting.catalogue.worth(setting.rules.garrison_ships) * static_cast<float>(largest_rival) >
           style.garrison_bar * price;
}

bool needs_garrisons(const Board& board, Side side, const Style& style, std::span<const Launch> launches) {
    const Power& power = board.powers[side];
    if (power.has_garrisons || power.garrison.empty()) return false;
    const BattleEstimator& estimator = board.setting->estimator;
    for (const Flight& flight : board.flights) {
        const Post& post = board.posts[flight.target];
        if (flight.eta != 1 || post.owner != side || !board.hostile(side, flight.owner)) continue;
        Hold hold = hold_of(board, flight.target);
        for (const Flight& landing : board.flights_to(flight.target)) {
            if (landing.owner == side && landing.eta == 1) hold.ships += landing.ships;
        }
        for (const Launch& launch : launches) {
            if (launch.from == flight.target) hold.ships -= launch.ships;
        }
        Force defence = defence_of(board, hold);
        const Force attack = board.force(flight.owner, flight.ships);
        const float guarded = estimator.estimate(attack, defence).win;
        defence.ships -= board.garrison(flight.target, side);
        if (estimator.estimate(attack, defence).win - guarded > style.garrison_need) return true;
    }
    return false;
}

void choose_classes(const Campaign& campaign, std::vector<ShipClass>& by_node) {
    const Board& board = *campaign.board;
    const Catalogue& catalogue = campaign.catalogue();

    const auto at_war =
        std::ranges::any_of(campaign.targets, [&](Node node) { return board.posts[node].owner != neutral; });
    const auto post_of = [&](Node node) { return at_war ? campaign.outlooks[node].post + 1 : 0; };
    const float share = at_war ? attack_share_in_war(campaign) : campaign.style->early_attack_share;
    std::vector<float> surplus(board.posts.size() + 1);
    for (const Node base : campaign.bases) {
        if (board.posts[base].owner == campaign.side) {
            surplus[post_of(base)] += catalogue.attack_surplus(board.posts[base].ships, share);
        }
    }
    for (const Flight& flight : board.flights) {
        if (flight.owner == campaign.side) {
            surplus[post_of(flight.target)] += catalogue.attack_surplus(flight.ships, share);
        }
    }
    for (const Node base : campaign.bases) {
        if (board.posts[base].owner != campaign.side || !board.builds_ships(base)) continue;
        float& mix = surplus[post_of(base)];
        // The ships already there count twice, as the new one will most likely fly with them.
        by_node[base] = mix + catalogue.attack_surplus(board.posts[base].ships, share) <= 0 ? ShipClass::attack
                                                                                            : ShipClass::defence;
        Ships next;
        next[catalogue.type(by_node[base], false)] = 1;
        mix += catalogue.attack_surplus(next, share);
    }
}

}  // namespace brawl::ai
