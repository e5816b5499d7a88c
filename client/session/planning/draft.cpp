#include "client/session/planning/draft.hpp"

#include <algorithm>

#include "client/session/planning/budget.hpp"
#include "shared/game/order_check.hpp"
#include "shared/game/refusal.hpp"

namespace brawl::client {

void Draft::reset(Orders orders) {
    *this = {};
    orders_ = std::move(orders);
}

Result<Orders> Draft::changed_by(const View& view, const Change& change) const {
    Orders changed = orders_;
    change(changed);
    if (auto checked = check_orders(view, changed); !checked) return std::unexpected(checked.error());
    // The rules let a buyer order more than the gold will cover at the price that the order itself causes, and then
    // quietly deliver less.
    if (const Points left = budget_of(view, changed).left; left < 0 && left < budget_of(view, orders_).left) {
        return refuse("That needs about {} more gold", (one_point - 1 - left) / one_point);
    }
    return changed;
}

Result<> Draft::edit(const View& view, const Change& change, std::string_view gesture) {
    Result<Orders> changed = changed_by(view, change);
    if (!changed) return std::unexpected(changed.error());
    if (*changed == orders_) return {};
    if (gesture.empty() || gesture != gesture_) past_.push_back(std::move(orders_));
    orders_ = std::move(*changed);
    gesture_ = gesture;
    future_.clear();
    return {};
}

bool Draft::travel(std::vector<Orders>& from, std::vector<Orders>& to) {
    if (from.empty()) return false;
    to.push_back(std::exchange(orders_, std::move(from.back())));
    from.pop_back();
    end_gesture();
    return true;
}

bool joins(const Move& move, const Move& other) {
    return other.from == move.from && other.to == move.to && other.delay == move.delay &&
           other.retreat_percent == move.retreat_percent;
}

void add_moves(Orders& orders, const std::vector<Move>& moves) {
    const auto earlier = std::ssize(orders.moves);
    for (const Move& move : moves) {
        const auto end = orders.moves.begin() + earlier;
        const auto alike =
            std::find_if(orders.moves.begin(), end, [&](const Move& other) { return joins(move, other); });
        if (alike == end) {
            orders.moves.push_back(move);
        } else {
            alike->ships += move.ships;
        }
    }
}

void set_split(const View& view, Orders& orders, StarId star, Split split) {
    std::erase_if(orders.splits, [&](const SplitOrder& order) { return order.star == star; });
    const Holding* holding = view.empire.holdings.find(star);
    if (holding == nullptr || holding->split != split) orders.splits.push_back({star, split});
}

void set_rally(const View& view, Orders& orders, StarId star, Rally rally) {
    if (rally.mode != Rally::Mode::own) rally.target = {};
    std::erase_if(orders.rallies, [&](const RallyOrder& order) { return order.star == star; });
    const Holding* holding = view.empire.holdings.find(star);
    if (holding == nullptr || holding->rally != rally) orders.rallies.push_back({star, rally});
}

void set_empire_rally(const View& view, Orders& orders, std::optional<StarId> target) {
    orders.empire_rally.reset();
    if (target != view.empire.rally) orders.empire_rally = EmpireRallyOrder{target};
}

void set_proposal(Orders& orders, SeatId to, std::optional<PactLevel> level) {
    std::erase_if(orders.frontier.proposals, [&](const Proposal& proposal) { return proposal.to == to; });
    if (level) orders.frontier.proposals.push_back({to, *level});
}

void set_gift(Orders& orders, const Gift& gift) {
    std::erase_if(orders.frontier.gifts, [&](const Gift& other) { return other.to == gift.to; });
    if (gift.gold != 0 || gift.tons != 0) orders.frontier.gifts.push_back(gift);
}

void set_scrap(Orders& orders, const Scrap& scrap) {
    std::erase_if(orders.frontier.scraps, [&](const Scrap& other) { return other.star == scrap.star; });
    if (!scrap.ships.empty()) orders.frontier.scraps.push_back(scrap);
}

}  // namespace brawl::client
