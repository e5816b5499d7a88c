#pragma once

#include "proto/record.pb.h"
#include "shared/game/dice.hpp"
#include "shared/game/units.hpp"

// The dice of a game that took over its first turns from another, when its player went back.
namespace brawl::record {

/// For a new game that goes back to `turn` of one with these earlier dice and this key. `salt` is secret and new.
v1::EarlierDice earlier_dice_at(Turn turn, const v1::EarlierDice& earlier, const Key& key, const Key& salt);

/// The game's own key. It is a hash of the earlier dice, so no one can add to them once the key's hash is published.
Key key_after(const v1::EarlierDice& earlier);

/// The key that rolled this turn, in a game whose own key is `own`.
Key key_of_turn(const v1::EarlierDice& earlier, const Key& own, Turn turn);

/// The first turn that the game's own key rolled; 0 if it took over nothing.
Turn turn_gone_back_to(const v1::EarlierDice& earlier);

}  // namespace brawl::record
