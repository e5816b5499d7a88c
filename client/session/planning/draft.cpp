#include "client/session/planning/draft.hpp"

#include <algorithm>

#include "shared/game/order_check.hpp"

namespace brawl::client {

void Draft::reset(Orders orders) {
    *this = {};
    orders_ = std::move(orders);
}

Result<> Draft::edit(const View& view, const Change& change, std::string_view gesture) {
    Orders changed = orders_;
    change(changed);
    if (changed == orders_) return {};
    if (auto checked = check_orders(view, changed); !checked) return checked;
    if (gesture.empty() || gesture != gesture_) past_.push_back(std::move(orders_));
    orders_ = std::move(changed);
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

void add_move(Orders& orders, const Move& move) {
    const auto alike = std::ranges::find_if(orders.moves, [&](Move other) {
        other.ships = move.ships;
        return other == move;
    });
    if (alike == orders.moves.end()) {
        orders.moves.push_back(move);
    } else {
        alike->ships += move.ships;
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

bool is_cancelled(const Orders& orders, StandingId id) {
    return std::ranges::find(orders.cancelled, id) != orders.cancelled.end();
}

Empire empire_under(const View& view, const Orders& orders) {
    Empire empire = view.empire;
    apply_settings(*view.rules, empire, orders);
    return empire;
}

std::vector<Move> planned_moves(const View& view, const Orders& orders) {
    std::vector<Move> moves = orders.moves;
    for (const StandingOrder& standing : view.empire.standing) {
        if (is_cancelled(orders, standing.id)) continue;
        moves.push_back(standing.move);
        moves.back().delay = standing.launch - view.turn;
    }
    return moves;
}

}  // namespace brawl::client
