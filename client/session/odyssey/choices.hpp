#pragma once

#include "shared/game/odyssey/design_advice.hpp"

// Changes to a draft's cards, designs, spells and recalls. Each takes along what rested on the order that it replaces.
namespace brawl::client {

/// The cards of one kind that the seat has, with one that the orders keep.
std::vector<CardId> cards_of_kind(const View& view, const Orders& orders, Card::Kind kind);
inline bool has_card_to_choose(const View& view, const Orders& orders) {
    return !view.empire.odyssey.offer.empty() && !orders.odyssey.keep;
}

/// Nothing takes the choice back.
void set_card_kept(const View& view, Orders& orders, std::optional<CardId> card);

/// What a module on offer would be good for.
struct Suggestion {
    DesignAdvice advice;
    /// It is enough better than what shipyards build to be worth one of the seat's few designs.
    bool helps = false;
    /// The type whose place it would take, and its chance against that as the designer gives it.
    std::string replaces;
    double chance = 0;
};
std::optional<Suggestion> suggestion_for(const View& view, const Orders& orders, CardId card);
/// Keeps the card, and adopts its suggested design if that helps.
void keep_card(const View& view, Orders& orders, CardId card);

/// The empire builds it from now on.
void set_design(const View& view, Orders& orders, const DesignOrder& design);
void withdraw_design(const View& view, Orders& orders, std::size_t number);
/// Leaves no order if that is what would be built anyway.
void set_pattern(const View& view, Orders& orders, const PatternOrder& wanted);

const Cast* find_cast(const Orders& orders, CardId spell);
/// No star calls the spell off.
void set_cast(Orders& orders, CardId spell, std::optional<StarId> star);
/// Whether the aether covers it, counting what it costs already if it is cast.
bool can_afford(const View& view, const Orders& orders, CardId spell);
bool has_a_target(const View& view, CardId spell);

bool is_recalled(const Orders& orders, FleetId fleet);
/// The turn in which a fleet is back where it started, if it is recalled now.
Turn return_turn(const View& view, const FleetView& fleet);

}  // namespace brawl::client
