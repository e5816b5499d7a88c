#pragma once

#include "client/scenes/review/graph.hpp"
#include "client/session/review/review.hpp"

namespace brawl::client {

/// "Victory", "Vega wins", "A draw". The view has an outcome.
std::string verdict_of(const View& view, const SeatNames& names);
/// How and when the game ended, as a sentence.
std::string ending_of(const View& view, const SeatNames& names);

/// A finished game in the open panel: standings with each seat's luck, the graph, the decisive battles and the dice
/// key.
class Results {
public:
    /// Leaves `spare` points below it. Gives the battle that the player wants to watch, if any.
    const GreatBattle* draw(Review& review, std::optional<SeatId> you, float spare);

private:
    Graph graph_;
};

}  // namespace brawl::client
