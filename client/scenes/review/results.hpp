#pragma once

#include "client/scenes/review/graph.hpp"
#include "client/session/review/standings.hpp"

namespace brawl::client {

/// "Victory", "Vega wins", "A draw". The view has an outcome.
std::string verdict_of(const View& view, const SeatNames& names, std::optional<SeatId> you);
/// How and when the game ended, as a sentence.
std::string ending_of(const View& view, const SeatNames& names);

struct GameResults {
    const View& last;
    SeatNames names;
    std::optional<SeatId> you;
    std::vector<Standing> standings;
    /// Null until it has come, and `waiting` says why.
    const Chronicle* chronicle = nullptr;
    std::string waiting;
    std::string dice_key;
    std::string dice_commitment;
};

/// A finished game in the open panel: standings with each seat's luck, the graph, the decisive battles and the dice
/// key.
class Results {
public:
    /// Leaves `spare` points below it. Gives the battle that the player wants to watch, if any.
    std::optional<DecisiveBattle> draw(const GameResults& game, float spare);

private:
    Graph graph_;
};

}  // namespace brawl::client
