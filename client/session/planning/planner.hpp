#pragma once

#include <memory>

#include "client/session/match.hpp"
#include "client/session/planning/draft.hpp"
#include "client/session/planning/threats.hpp"
#include "shared/game/attention.hpp"
#include "shared/game/forecast.hpp"

namespace brawl::client {

/// A view, the orders drafted against it, and all that follows from the two, worked out once for each change.
class Planner {
public:
    /// Orders that do not fit the view are dropped.
    Planner(ViewPtr view, const Orders& saved, bool borrowed_view = false);

    const View& view() const { return *view_; }
    const ViewPtr& shared_view() const { return view_; }
    const Orders& orders() const { return draft_.orders(); }
    const Draft& draft() const { return draft_; }
    /// False too once the seat has resigned, although that takes effect only when the turn resolves.
    bool can_order() const { return takes_orders(*view_) && !borrowed_view_ && !orders().resign; }

    Result<> edit(const Draft::Change& change, std::string_view gesture = {});
    /// Why `edit` would refuse this change, without making it.
    Result<> allows(const Draft::Change& change) const;
    void end_gesture() { draft_.end_gesture(); }
    bool undo();
    bool redo();

    const Forecast& outlook() const { return outlook_; }
    /// The empire with the draft's settings applied.
    const Empire& empire() const { return outlook_.empire; }
    const std::vector<Move>& moves() const { return moves_; }
    const std::vector<Threat>& threats() const { return threats_; }
    const std::vector<IdleStack>& idle() const { return idle_; }
    /// The lines of the order list.
    std::size_t order_count() const { return order_count_; }

private:
    void refresh();

    ViewPtr view_;
    bool borrowed_view_;
    Draft draft_;
    Forecast outlook_;
    std::vector<Move> moves_;
    std::vector<Threat> threats_;
    std::vector<IdleStack> idle_;
    std::size_t order_count_ = 0;
};

}  // namespace brawl::client
