#pragma once

#include <string>
#include <string_view>

#include "server/engine/state.hpp"

// A game as bytes for storage: what never changes once, and the rest for each turn.
namespace brawl::record {

/// The ruleset, the galaxy and the dice key.
struct Foundation {
    RulesetPtr rules;
    std::shared_ptr<const engine::Galaxy> galaxy;
    Key dice_key;
};

std::string encode_foundation(const engine::GameState& game);
Result<Foundation> decode_foundation(std::string_view bytes);

std::string encode_state(const engine::GameState& game);
/// Refuses bytes that do not make a sound state.
Result<engine::GameState> decode_state(std::string_view bytes, const Foundation& foundation);

/// SHA-256 of the dice key in hexadecimal, which a server publishes when a game starts.
std::string dice_commitment(const Key& key);
/// The key in hexadecimal, which it publishes when the game ends.
std::string dice_key_text(const Key& key);

}  // namespace brawl::record
