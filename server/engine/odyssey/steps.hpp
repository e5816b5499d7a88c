#pragma once

#include <span>

#include "server/engine/drawing/draw_map.hpp"
#include "server/engine/state.hpp"

// What `odyssey`'s systems add to a game. Each does nothing while its system is off.
namespace brawl::engine {

// furnish.cpp
/// Also fills in the chart's terrain, and adds the Veil's stars to its map.
void furnish(const Ruleset& rules, SectoredMap& chart, Dice& dice);

// veil.cpp
void add_veil(const Ruleset& rules, SectoredMap& chart);
/// Every seat starts with a sighting of the gates and the Veil's stars.
void chart_the_veil(GameState& game);

// conquest.cpp: finds, and the perks that follow a battle
/// `savings` is what the star's shipyard held for its last owner.
void settle_conquest(GameState& game, SeatId seat, StarId star, Points savings);
/// Those that no one has taken by the end of their last turn are gone, as every seat knows.
void fade_finds(GameState& game);
void take_spoils(GameState& game, const BattleReport& report);

// discoveries.cpp
/// `chosen` is by seat, or empty. The rest are drawn by lot, from those that fewest seats have.
void deal_peoples(GameState& game, std::span<const std::optional<PeopleId>> chosen, Dice& dice);
void note_stars_behind(GameState& game);
/// What a turn gives a seat whose conquests have earned `earned`.
int experience_gained(const GameState& game, SeatId seat, int earned);
void make_discoveries(GameState& game, std::span<const Orders> orders);

// spells.cpp
void cast_spells(GameState& game, std::span<const Orders> orders);
void recall_fleets(GameState& game, std::span<const Orders> orders);
void raise_storms(GameState& game, std::span<const Orders> orders);
void gather_aether(GameState& game);

// sight.cpp: what the Veil, beacons, spells, nebulae and designs change about scanning
/// `watchers` is by star id.
void add_watchers(const GameState& game, std::span<SeatSet> watchers);
/// Corrects each fleet's `scanned_by`, once the galaxy's stars and sentries have filled it in.
void hide_and_reveal_fleets(GameState& game);
bool has_foresight(const GameState& game, SeatId seat);
void note_designs_seen(GameState& game);
void end_spells(GameState& game);

// beacons.cpp
int beacons_of(const GameState& game, SeatId seat);
/// Gives the side that has now won by them, if any.
SeatSet count_beacons(GameState& game);

}  // namespace brawl::engine
