#pragma once

#include "server/engine/state.hpp"

// How large a game may grow, and what its turns cost. The limits keep the largest view and state within what the
// protocol and the store take, whatever the ruleset.
namespace brawl::engine {

/// Shared evenly among the seats.
inline constexpr int most_fleets = 160'000;
/// Past this many rounds in one turn, a battle's report gives only its result.
inline constexpr std::size_t most_reported_rounds = 40'000;

/// Gives a game its limits. One begun by release 0.1.0 gets them after the first turn that a later server resolves.
void impose_limits(GameState& game);

/// A measure of the work of loading, viewing and planning a turn, counted in stars.
int size_of(const GameState& game);

/// The dice of the coming turn if every ship fought for every round.
std::int64_t most_dice(const GameState& game);

}  // namespace brawl::engine
