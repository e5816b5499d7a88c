#pragma once

#include "client/session/planning/draft.hpp"
#include "client/session/words/wording.hpp"

namespace brawl::client {

/// One order as the list shows it.
struct OrderLine {
    std::string title;
    std::string detail;
    /// Where it happens, if anywhere.
    std::optional<StarId> star;
    /// For a launch, drafted or standing: the move, with its delay counted from this turn.
    std::optional<Move> move;
    Draft::Change remove;
};

/// Launches first, in the order of `planned_moves`.
std::vector<OrderLine> list_orders(const View& view, const Orders& orders, const SeatNames& names);

/// Replaces the launch at this place in `planned_moves`; one with no ships deletes it. A standing order cannot change,
/// so it is cancelled and drafted anew. Returns the launch's new place.
std::size_t replace_move(const View& view, Orders& orders, std::size_t place, const Move& move);

/// Whether saying no to this seat gives notice on a pact, beside declining any offer.
bool would_give_notice(const View& view, SeatId other);

/// "To Sol, keep 4".
std::string rally_text(const View& view, const Rally& rally);

inline constexpr std::array<std::string_view, 4> ore_use_names{"Any ship", "Attack", "Defence", "Save it"};

}  // namespace brawl::client
