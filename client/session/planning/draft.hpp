#pragma once

#include <functional>
#include <string>
#include <vector>

#include "shared/game/view.hpp"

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

/// Joins a move that is alike in all but its ships, if there is one.
void add_move(Orders& orders, const Move& move);
/// Each of these replaces the earlier order of its kind, and leaves none if the setting is what the view has already.
void set_split(const View& view, Orders& orders, StarId star, Split split);
void set_rally(const View& view, Orders& orders, StarId star, Rally rally);
void set_empire_rally(const View& view, Orders& orders, std::optional<StarId> target);
/// Nothing withdraws the proposal to that seat.
void set_proposal(Orders& orders, SeatId to, std::optional<PactLevel> level);
void set_gift(Orders& orders, const Gift& gift);
void set_scrap(Orders& orders, const Scrap& scrap);

bool is_cancelled(const Orders& orders, StandingId id);
/// The seat's empire with the draft's settings applied.
Empire empire_under(const View& view, const Orders& orders);
/// The draft's moves, then the standing orders that it keeps, each with its delay counted from this turn.
std::vector<Move> planned_moves(const View& view, const Orders& orders);

}  // namespace brawl::client
