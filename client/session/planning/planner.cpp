#include "client/session/planning/planner.hpp"

#include "client/session/planning/order_list.hpp"
#include "shared/game/order_check.hpp"

namespace brawl::client {

Planner::Planner(ViewPtr view, const Orders& saved, bool borrowed_view)
    : view_(std::move(view)), borrowed_view_(borrowed_view) {
    if (can_order() && check_orders(*view_, saved)) draft_.reset(saved);
    refresh();
}

Result<> Planner::edit(const Draft::Change& change, std::string_view gesture) {
    if (!can_order()) return allows(change);
    const Orders before = orders();
    auto edited = draft_.edit(*view_, change, gesture);
    if (orders() != before) refresh();
    return edited;
}

Result<> Planner::allows(const Draft::Change& change) const {
    if (orders().resign) return std::unexpected("You have resigned, so you can give no more orders");
    if (!can_order()) return std::unexpected("You have no orders to give in this game");
    if (auto changed = draft_.changed_by(*view_, change); !changed) return std::unexpected(changed.error());
    return {};
}

bool Planner::undo() {
    if (!draft_.undo()) return false;
    refresh();
    return true;
}

bool Planner::redo() {
    if (!draft_.redo()) return false;
    refresh();
    return true;
}

void Planner::refresh() {
    if (!view_->seat) return;
    outlook_ = forecast(*view_, orders());
    moves_ = planned_moves(*view_, orders());
    threats_ = find_threats(*view_, orders());
    idle_ = idle_stacks(*view_, orders());
    order_count_ = list_orders(*view_, orders(), {}).size();
}

}  // namespace brawl::client
