#include "server/ai/planner/economy.hpp"

#include "server/ai/model/timeline.hpp"

namespace brawl::ai {
namespace {

constexpr float tolerable_danger = 0.25F;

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

bool needs_garrisons(const Board& board, Side side, std::span<const Launch> launches) {
    const Power& power = board.powers[side];
    if (power.has_garrisons || power.garrison.empty()) return false;
    const Referee& referee = board.setting->referee;
    for (const Flight& flight : board.flights) {
        const Post& post = board.posts[flight.target];
        if (flight.eta != 1 || post.owner != side || !board.hostile(side, flight.owner)) continue;
        Hold hold = hold_of(post);
        for (const Flight& landing : board.flights_to(flight.target)) {
            if (landing.owner == side && landing.eta == 1) hold.ships += landing.ships;
        }
        for (const Launch& launch : launches) {
            if (launch.from == flight.target) hold.ships -= launch.ships;
        }
        Force defence = defence_of(board, hold);
        defence.ships -= power.garrison;
        if (referee.judge(board.force(flight.owner, flight.ships), defence).win > tolerable_danger) return true;
    }
    return false;
}

Foreman::Foreman(const Board& board, Side side, const Style& style)
    : board_(board), attack_share_(style.early_attack_share) {
    for (const Post& post : board.posts) {
        if (post.owner == side) fleet_ += post.ships;
        if ((post.reached_by & bit(side)) != 0 && board.is_rival(side, post.owner)) attack_share_ = style.attack_share;
    }
    for (const Flight& flight : board.flights) {
        if (flight.owner == side) fleet_ += flight.ships;
    }
}

ShipClass Foreman::next_class(Node shipyard) {
    const Catalogue& catalogue = board_.setting->catalogue;
    // The ships already there count twice, as the new one will most likely fly with them.
    const ShipClass choice = catalogue.lacking(fleet_ + board_.posts[shipyard].ships, attack_share_);
    ++fleet_[catalogue.type(choice, false)];
    return choice;
}

}  // namespace brawl::ai
