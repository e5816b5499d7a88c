#include "server/ai/captain.hpp"

#include "server/ai/ensign.hpp"
#include "server/ai/model/imagine.hpp"
#include "server/ai/planner/economy.hpp"
#include "server/ai/planner/planner.hpp"
#include "server/ai/search/search.hpp"

namespace brawl::ai {
namespace {

/// A shipyard works on one class at a time: a change of split carries its stock over, so no points lie idle.
void order_ships(const View& view, const Board& board, const Style& style, Orders& orders) {
    Foreman foreman(board, static_cast<Side>(index(*view.seat)), style);
    for (const Holding& holding : view.empire.holdings) {
        const Node node = board.setting->chart.node_of(holding.id);
        if (!board.is_shipyard(node)) continue;
        const Split split{foreman.next_class(node) == ShipClass::attack ? 100 : 0};
        if (split != holding.split) orders.splits.push_back({holding.id, split});
    }
}

}  // namespace

Orders planned_orders(const Profile& profile, const View& view, std::string& memory) {
    memory.clear();
    const Style& style = profile.style;
    const auto side = static_cast<Side>(index(*view.seat));
    Setting setting(view);
    Board board = imagine(view, setting);
    if (!view.empire.garrisons && !would_buy_garrisons(board, side, style)) board.powers[side].garrison = {};
    Dice dice(keyed_hash(key_from(profile.seed), {static_cast<std::uint64_t>(view.turn), index(*view.seat)}));
    Campaign campaign;
    if (profile.level == Level::ensign) {
        Board noticed = board;
        overlook(noticed, side, style, dice);
        plan(campaign, noticed, side, style);
    } else {
        plan(campaign, board, side, style);
    }
    if (profile.level == Level::admiral) campaign.launches = improve(board, side, style, campaign.launches, dice);

    Orders orders;
    for (const Launch& launch : campaign.launches) {
        if (orders.moves.size() < max_moves)
            orders.moves.push_back({setting.chart[launch.from].id, setting.chart[launch.to].id, launch.ships});
    }
    orders.buy_garrisons = needs_garrisons(board, side, campaign.launches);
    if (view.empire.rally) orders.empire_rally = EmpireRallyOrder{};
    order_ships(view, board, style, orders);
    orders.frontier.research = next_research(view, plain_research);
    return orders;
}

}  // namespace brawl::ai
