#pragma once

#include "shared/wire/game_parts.hpp"

// The parts of `odyssey`'s systems. What is still as it starts is left out, so other games' messages do not grow.
namespace brawl::wire {

void put(const Space& space, v1::Space* message);
Space get(const v1::Space& message, const Bounds& bounds);
void put(const Lore& lore, v1::Lore* message);
Lore get(const v1::Lore& message, const Bounds& bounds);
void put(const Design& design, std::size_t number, v1::Design* message);
Design get(const v1::Design& message, const Bounds& bounds);
v1::Pattern raw_pattern(Pattern pattern);
Pattern get_pattern(int pattern);
void put(const Ward& ward, v1::Enchantment* message);
Ward get_ward(const v1::Enchantment& message);
void put(const OdysseyEmpire& empire, v1::OdysseyEmpire* message);
OdysseyEmpire get(const v1::OdysseyEmpire& message, const Bounds& bounds);
void put(const OdysseyOrders& orders, v1::OdysseyOrders* message);
OdysseyOrders get(const v1::OdysseyOrders& message, const Bounds& bounds);
void put(const OwnTypes& own, google::protobuf::RepeatedPtrField<v1::Fighter>* messages);
OwnTypes get_own_types(const google::protobuf::RepeatedPtrField<v1::Fighter>& messages, const Bounds& bounds);
void put(const BeaconCount& count, v1::BeaconCount* message);
BeaconCount get(const v1::BeaconCount& message, const Bounds& bounds);
CardId get_card(std::int64_t card, const Bounds& bounds);

/// The game looks up what these name without asking whether it is there.
void require_sound_designs(const Ruleset& rules, const Empire& empire);

}  // namespace brawl::wire
