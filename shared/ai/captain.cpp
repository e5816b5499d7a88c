#include "shared/ai/captain.hpp"

#include "shared/ai/frontier/appraisal.hpp"
#include "shared/ai/frontier/systems.hpp"
#include "shared/ai/mistakes.hpp"
#include "shared/ai/model/imagine.hpp"
#include "shared/ai/odyssey/decisions.hpp"
#include "shared/ai/planner/economy.hpp"
#include "shared/ai/planner/planner.hpp"
#include "shared/ai/policy/policy.hpp"
#include "shared/ai/rivals/pleas.hpp"
#include "shared/ai/rivals/quirks.hpp"
#include "shared/ai/search/search.hpp"

namespace brawl::ai {
namespace {

/// Garrisons guard from the turn that they are bought, so a plan must guess who would buy them.
void expect_garrisons(Board& board, Side side, const Style& style) {
    for (Side other = 0; other < board.setting->seats; ++other) {
        Power& power = board.powers[other];
        if (power.has_garrisons) continue;
        if (other != side) {
            power.garrison = scaled(power.garrison, style.suspicion);
        } else if (!would_buy_garrisons(board, side, style)) {
            power.garrison = {};
        }
    }
}

/// Careful equals would face each other until the turn limit, so in a long game it takes ever more risk.
Style pressed_for_time(Style style, const View& view) {
    constexpr float impatient_from = 0.55F;
    constexpr int longest_patience = 160;
    const auto limit = static_cast<float>(std::min(view.rules->turn_limit, longest_patience));
    const float pressure = std::clamp((static_cast<float>(view.turn) / limit - impatient_from) * 4, 0.0F, 1.0F);
    style.odds -= pressure * std::max(0.0F, style.odds - 0.5F);
    style.caution *= 1 - 0.8F * pressure;
    style.guard *= 1 - pressure;
    style.longest_strike += 2 * pressure;
    return style;
}

/// An ally's range opens targets across the galaxy. A fleet that is needed at its own front should not spend the game
/// flying to one.
void keep_to_own_front(Board& board, Side side) {
    constexpr int longest_errand = 7;
    if (board.powers[side].allies == bit(side)) return;
    std::vector<Node> distant;
    bool has_front = false;
    for (Node node = 0; node < std::ssize(board.posts); ++node) {
        if (!board.is_rival(side, board.posts[node].owner) || (board.posts[node].reached_by & bit(side)) == 0) continue;
        const bool is_near = std::ranges::any_of(board.setting->chart.lanes(node), [&](const Lane& lane) {
            return board.posts[lane.to].owner == side && lane.turns(board.powers[side].speed) <= longest_errand;
        });
        has_front = has_front || is_near;
        if (!is_near) distant.push_back(node);
    }
    if (!has_front) return;
    for (const Node node : distant) board.posts[node].spared_by |= bit(side);
}

/// A shipyard works on one class at a time: a change of split carries its stock over, so no points lie idle.
void order_ships(const View& view, const Campaign& campaign, int gold, Orders& orders) {
    const Board& board = *campaign.board;
    std::vector<ShipClass> classes(board.posts.size());
    choose_classes(campaign, classes);
    for (const Holding& holding : view.empire.holdings) {
        const Node node = board.setting->chart.node_of(holding.id);
        if (!board.builds_ships(node)) continue;
        const Split split{classes[node] == ShipClass::attack ? 100 - gold : 0, gold};
        if (split != holding.split) orders.splits.push_back({holding.id, split});
    }
}

/// `draft`: the planner's, made on the board with the rivals' expected moves.
std::vector<Launch> admirals_launches(const Profile& profile, const View& view, Setting& setting, const Board& board,
                                      const Campaign& draft) {
    const auto& [trained, watcher] = profile.training;
    if (watcher) watcher(board, draft, view.turn);
    Judgement judgement = judge(trained != nullptr ? *trained : admirals_network(*view.rules), board, draft, view.turn);
    if (draft.style->effort > 0) {
        setting.estimator.be_exact();
        return improve(board, draft, std::move(judgement));
    }
    return judgement.chosen.empty() ? draft.launches
                                    : plan_around(*draft.board, draft.side, *draft.style, judgement.chosen);
}

}  // namespace

Orders planned_orders(const Profile& profile, const View& view, Relations& relations) {
    const auto side = static_cast<Side>(index(*view.seat));
    Style style = pressed_for_time(overreaching(profile.style), view);
    Setting setting(view);
    Board board = imagine(view, setting);
    expect_garrisons(board, side, style);
    appraise_stars(view, setting, board, style);
    appraise_odyssey(view, setting, board, style);
    const std::vector<Move> errands = heed_plea(view, board, style, profile.temper, relations);
    indulge(profile.temper.quirk, view, relations, board);
    // The captain is the yardstick, so its habits stay as they are.
    if (profile.level != Level::captain) keep_to_own_front(board, side);

    Orders orders;
    make_discoveries(view, style, profile.seed, orders);
    cast_before_planning(view, setting, board, style, orders);
    fixate(setting, board, side, style, view.turn, profile.seed);
    std::optional<Board> perceived = misread(board, side, style, view.turn, profile.seed);
    if (profile.level == Level::admiral) perceived = anticipate(board, side, style);
    Campaign campaign;
    plan(campaign, perceived ? *perceived : board, side, style);
    if (profile.level == Level::admiral) campaign.launches = admirals_launches(profile, view, setting, board, campaign);

    for (const Launch& launch : campaign.launches) {
        if (orders.moves.size() < max_moves) {
            orders.moves.push_back({setting.chart[launch.from].id, setting.chart[launch.to].id, launch.ships});
        }
    }
    cast_on_moves(view, campaign, orders);
    recall_lost_causes(view, campaign, orders);
    orders.buy_garrisons = needs_garrisons(board, side, style, campaign.launches);
    if (view.empire.rally) orders.empire_rally = EmpireRallyOrder{};
    SystemsPlan systems = plan_systems(view, campaign, orders);
    conduct_diplomacy(systems, profile.seed, profile.temper, relations);
    orders.moves.insert(orders.moves.end(), errands.begin(), errands.end());
    order_ships(view, campaign, gold_share(systems), orders);
    return orders;
}

}  // namespace brawl::ai
