#include "server/ai/captain.hpp"

#include "server/ai/ensign.hpp"
#include "server/ai/frontier/council.hpp"
#include "server/ai/model/imagine.hpp"
#include "server/ai/planner/economy.hpp"
#include "server/ai/planner/planner.hpp"
#include "server/ai/search/search.hpp"

namespace brawl::ai {
namespace {

/// Garrisons guard from the turn that they are bought, so a plan must guess who would buy them.
void expect_garrisons(Board& board, Side side, const Style& style) {
    for (Side other = 0; other < board.setting->seats; ++other) {
        Power& power = board.powers[other];
        if (power.has_garrisons) continue;
        if (other != side)
            power.garrison = scaled(power.garrison, style.suspicion);
        else if (!would_buy_garrisons(board, side, style))
            power.garrison = {};
    }
}

/// A shipyard works on one class at a time: a change of split carries its stock over, so no points lie idle.
void order_ships(const View& view, const Campaign& campaign, int gold, Orders& orders) {
    const Board& board = *campaign.board;
    std::vector<ShipClass> classes(board.posts.size());
    choose_classes(campaign, classes);
    for (const Holding& holding : view.empire.holdings) {
        const Node node = board.setting->chart.node_of(holding.id);
        if (!board.is_shipyard(node)) continue;
        const Split split{classes[node] == ShipClass::attack ? 100 - gold : 0, gold};
        if (split != holding.split) orders.splits.push_back({holding.id, split});
    }
}

}  // namespace

Orders planned_orders(const Profile& profile, const View& view) {
    const auto side = static_cast<Side>(index(*view.seat));
    Style style = profile.style;
    Setting setting(view);
    Board board = imagine(view, setting);
    expect_garrisons(board, side, style);
    appraise_stars(view, setting, board, style);

    Dice dice(keyed_hash(key_from(profile.seed), {static_cast<std::uint64_t>(view.turn), index(*view.seat)}));
    std::optional<Board> perceived;
    if (profile.level == Level::ensign) perceived = overlook(board, side, style, dice);
    if (profile.level == Level::admiral) {
        setting.referee.be_exact();
        perceived = anticipate(board, side, style);
    }
    Campaign campaign;
    plan(campaign, perceived ? *perceived : board, side, style);
    if (profile.level == Level::admiral)
        campaign.launches = improve(board, *perceived, side, style, campaign.launches, dice);

    Orders orders;
    for (const Launch& launch : campaign.launches) {
        if (orders.moves.size() < max_moves)
            orders.moves.push_back({setting.chart[launch.from].id, setting.chart[launch.to].id, launch.ships});
    }
    orders.buy_garrisons = needs_garrisons(board, side, campaign.launches);
    if (view.empire.rally) orders.empire_rally = EmpireRallyOrder{};
    const Council council = hold_council(view, campaign, orders);
    order_ships(view, campaign, gold_share(council), orders);
    return orders;
}

}  // namespace brawl::ai
