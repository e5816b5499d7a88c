#pragma once

#include <functional>
#include <string>
#include <vector>

#include "shared/game/plans.hpp"

namespace brawl::client {

/// The orders being written for one turn. They always pass `check_orders`.
class Draft {
public:
    using Change = std::function<void(Orders&)>;

    const Orders& orders() const { return orders_; }
    /// Starts again from these orders, with nothing to undo.
    void reset(Orders orders);

    /// Applies the change, or refuses it whole. Changes in a row that name one `gesture` undo as one step.
    Result<> edit(const View& view, const Change& change, std::string_view gesture = {});
    /// The orders as `edit` would leave them, or why it would refuse.
    Result<Orders> changed_by(const View& view, const Change& change) const;
    /// The next change starts a step of its own, whatever its gesture.
    void end_gesture() { gesture_.clear(); }

    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }
    bool undo() { return travel(past_, future_); }
    bool redo() { return travel(future_, past_); }

private:
    bool travel(std::vector<Orders>& from, std::vector<Orders>& to);

    Orders orders_;
    std::vector<Orders> past_;
    std::vector<Orders> future_;
    std::string gesture_;
};

/// Whether two launches are alike in all but their ships.
bool joins(const Move& move, const Move& other);
/// Each joins an earlier order, if it can.
void add_moves(Orders& orders, const std::vector<Move>& moves);
/// Each of these replaces the earlier order of its kind, and leaves none if the setting is what the view has already.
void set_split(const View& view, Orders& orders, StarId star, Split split);
void set_rally(const View& view, Orders& orders, StarId star, Rally rally);
void set_empire_rally(const View& view, Orders& orders, std::optional<StarId> target);
/// Nothing withdraws the proposal to that seat.
void set_proposal(Orders& orders, SeatId to, std::optional<PactLevel> level);
void set_gift(Orders& orders, const Gift& gift);
void set_scrap(Orders& orders, const Scrap& scrap);

}  // namespace brawl::client
