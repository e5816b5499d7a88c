#pragma once

#include "shared/game/view.hpp"

// What spells do, for the engine and for a seat that plans with them.
namespace brawl {

/// The seat's cards, with one that the orders keep.
CardSet cards_under(const View& view, const Orders& orders);
/// The aether that the orders leave.
int free_aether(const View& view, const Orders& orders);
/// The aether that an empire gains in a turn.
int aether_income(const Ruleset& rules, const Empire& empire, StarId home);

/// Why the spell cannot be cast on this star, whatever it costs.
Result<> check_spell_target(const View& view, Spell spell, StarId star);

/// The card among these that casts this spell, or null.
const Card* spell_among(const Ruleset& rules, CardSet cards, Spell spell);

/// The card with which this spell is cast on this star, or null.
const Card* cast_on(const Ruleset& rules, std::span<const Cast> casts, Spell spell, StarId star);

/// The turns of a flight that starts in the turn of these casts.
int flight_turns(const Ruleset& rules, const Space& space, std::span<const Cast> casts, const Move& move, Point from,
                 Point to, Drive drive);

/// The ships of a star that a storm destroys.
Ships storm_losses(const Card& storm, const Ships& ships);

/// What the seat's far sight takes off the chance of a star's defence dice in this turn.
int laid_bare(const Empire& empire, StarId star, Turn turn);

/// A star's defence in the battle of turn `arrival`, with the seat's own spells: those that last and those drafted.
Force defence_under(const View& view, const Orders& orders, const StarView& star, Turn arrival);

}  // namespace brawl
