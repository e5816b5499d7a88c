#include <algorithm>

#include "shared/ai/odyssey/decisions.hpp"
#include "shared/game/odyssey/design_advice.hpp"
#include "shared/game/odyssey/spells.hpp"

// A card's value is what it adds to the chance to win, in points of a percent. The figures below were measured in the
// arena by keeping cards by lot (docs/ai.md), and are then weighed by the seat's situation.
namespace brawl::ai {
namespace {

/// For each unit of a doctrine's amount, by `Effect`.
constexpr std::array<float, effect_names.size()> doctrine_values{
    0.06F, 0.023F, 6, 0.95F, 0.8F, 0.2F, 0.5F, 6.3F, 0.165F, 0.29F, 1.6F, 1.7F, 0.1F, 0.3F, 1, 0.33F, 0.25F};
/// For a first spell, by `Spell`.
constexpr std::array<float, spell_names.size()> spell_values{4.7F, 4.7F, 5.2F, 4.6F, 4.5F, 5.5F};
/// For a design that makes new fleets stronger by a whole share, and for a module that may serve in a later one.
constexpr float design_value = 25;
constexpr float spare_module_value = 3;

/// A game is taken to last this long, and what pays over time is worth its measured value with half of it to go.
constexpr float usual_turns = 50;
/// It looks at what it builds again after this many turns, or when it sees a new design.
constexpr int design_review_turns = 6;

float time_to_pay(const View& view) {
    return std::clamp(2 * (1 - static_cast<float>(view.turn) / usual_turns), 0.4F, 1.5F);
}

int spells_known(const View& view) {
    int count = 0;
    view.empire.odyssey.lore.cards.for_each(
        [&](CardId card) { count += view.rules->discoveries[card].kind == Card::Kind::spell ? 1 : 0; });
    return count;
}

float situation_for(const View& view, Effect effect) {
    const auto wells = static_cast<float>(std::ranges::count_if(view.empire.holdings, &Holding::in_veil));
    switch (effect) {
        case Effect::industry:
        case Effect::militia:
        case Effect::bulwark:
        case Effect::plunder:
        case Effect::mine_ships:
        case Effect::insight: return time_to_pay(view);
        case Effect::underdog:
            return time_to_pay(view) * (0.5F + static_cast<float>(std::min(view.empire.odyssey.stars_behind, 8)) / 6);
        case Effect::wardens: return 0.6F + wells / 5;
        case Effect::attunement: return 0.6F + 0.3F * static_cast<float>(spells_known(view));
        default: return 1;
    }
}

float value_of_card(const View& view, const Style& style, CardId id) {
    const Card& card = view.rules->discoveries[id];
    if (card.kind == Card::Kind::doctrine) {
        return doctrine_values[index(card.effect)] * static_cast<float>(card.amount) * situation_for(view, card.effect);
    }
    if (card.kind == Card::Kind::spell) {
        if (!style.uses(System::spells)) return 0;
        // Spells share one purse, so another is worth less unless the Veil fills it.
        const auto income = static_cast<float>(aether_income(*view.rules, view.empire, view.home));
        const auto known = static_cast<float>(spells_known(view));
        return spell_values[index(card.spell)] * (0.8F + income / 8) / (1 + known / 3);
    }
    const auto advice = style.uses(System::designs) ? advise_design(view, {}, id) : std::nullopt;
    if (!advice) return 0;
    return spare_module_value + design_value * std::max(0.0F, static_cast<float>(advice->gain) - 1) * time_to_pay(view);
}

void keep_best_card(const View& view, const Style& style, Dice& dice, Orders& orders) {
    constexpr float by_lot = 10;
    float most = -1;
    for (const CardId card : view.empire.odyssey.offer) {
        const float luck = static_cast<float>(dice.below(1000)) / 1000;
        const float value =
            style.whim >= by_lot ? luck : value_of_card(view, style, card) * (1 + style.whim * (2 * luck - 1));
        if (value > most) std::tie(most, orders.odyssey.keep) = std::pair(value, card);
    }
}

void review_ships(const View& view, const Style& style, Orders& orders) {
    const OdysseyEmpire& empire = view.empire.odyssey;
    const auto advice = advise_design(view, orders);
    // Its last free design must be worth more, since a better module may yet come.
    const float bar = style.design_bar * static_cast<float>(1 + empire.designs.size());
    if (advice && advice->gain > 1 + bar) return orders.odyssey.designs.push_back(advice->order);
    for (const ShipClass ship_class : built_classes) {
        const Pattern best = empire.designs.empty() ? Pattern::stock : advise_pattern(view, ship_class);
        if (best != empire.patterns[index(ship_class)]) orders.odyssey.patterns.push_back({{}, ship_class, best});
    }
}

}  // namespace

void make_discoveries(const View& view, const Style& style, std::uint64_t seed, Orders& orders) {
    const Ruleset& rules = *view.rules;
    if (!rules.discoveries.enabled) return;
    Dice dice(key_from(seed), 1, view.turn, index(*view.seat));
    if (style.uses(System::discoveries)) keep_best_card(view, style, dice, orders);
    if (!rules.designs.enabled || !style.uses(System::designs)) return;
    const bool new_module = orders.odyssey.keep && rules.discoveries[*orders.odyssey.keep].kind == Card::Kind::module;
    const bool new_foe = std::ranges::count(view.report.events, EventKind::design_seen, &Event::kind) > 0;
    if (new_module || new_foe || view.turn % design_review_turns == 0) review_ships(view, style, orders);
    // A player who had this seat may have told some shipyards otherwise.
    for (const Holding& holding : view.empire.holdings) {
        for (const ShipClass ship_class : built_classes) {
            if (holding.patterns[index(ship_class)] != Pattern::empire)
                orders.odyssey.patterns.push_back({holding.id, ship_class, Pattern::empire});
        }
    }
}

}  // namespace brawl::ai
