#pragma once

#include <span>
#include <vector>

#include "server/engine/state.hpp"

// The steps of a turn. Each does its work for all seats; `orders` is by seat.
namespace brawl::engine {

void accept_resignations(GameState& game, std::span<const Orders> orders);
/// Splits, rally points and garrisons.
void apply_settings(GameState& game, std::span<const Orders> orders);
/// Standing orders that are due, then this turn's moves, then idle ships to their rally points.
void launch_fleets(GameState& game, std::span<const Orders> orders);
void run_production(GameState& game);
/// Lands fleets at their own stars, and gives those that reached any other.
std::vector<Fleet> move_fleets(GameState& game);
void fight_battles(GameState& game, std::vector<Fleet> arrivals);
void award_experience(GameState& game);
void record_sightings(GameState& game);
void decide_outcome(GameState& game);
/// How a challenge stands, given the outcome that the game would have without its goal.
std::optional<Outcome> judge_goal(const GameState& game, const std::optional<Outcome>& usual);

/// Adds a fleet, with its id and arrival turn filled in.
void add_fleet(GameState& game, Fleet fleet, int ordinal, std::span<const Cast> casts = {});
/// Standing orders shrink with the ships that they were waiting to send, the latest given first.
void trim_standing_orders(Empire& empire, const Holding& holding);

/// Notes what is at a star now, for a seat and its allies.
void record_sighting(GameState& game, SeatId seat, StarId star);

/// Comes first, so that an offer is made to the side that its seat saw in the lead.
void note_concessions(GameState& game, std::span<const Orders> orders);
/// Drops the offers that have lapsed, and says whether all have agreed.
bool settle_concession(GameState& game);

}  // namespace brawl::engine
