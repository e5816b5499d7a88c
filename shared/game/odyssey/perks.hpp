#pragma once

#include "shared/game/battle.hpp"
#include "shared/game/odyssey/types.hpp"

// What a seat's people and doctrines add up to, with what the rules give to every seat.
namespace brawl {

class Perks {
public:
    Perks(const Ruleset& rules, const Lore& lore) {
        if (rules.discoveries.enabled) amounts_[index(Effect::underdog)] = rules.discoveries.output_behind_percent;
        if (lore.people) amounts_[index(rules.peoples[*lore.people].effect)] += rules.peoples[*lore.people].amount;
        lore.cards.for_each([&](CardId id) {
            const Card& card = rules.discoveries[id];
            if (card.kind == Card::Kind::doctrine) amounts_[index(card.effect)] += card.amount;
        });
    }

    /// 0 for an effect that the seat lacks.
    int operator[](Effect effect) const { return amounts_[index(effect)]; }

private:
    std::array<int, effect_names.size()> amounts_{};
};

/// What rivals may know of it.
Lore public_part(const Ruleset& rules, const Lore& lore);

Abilities abilities_at(const Ruleset& rules, int level, const Research& research, const Lore& lore);
/// For any battle. It comes after relics.
void add_perks(const Perks& perks, Force& force);
/// For the defence of a star of the seat's in this turn, with its ward.
void add_defence_perks(const Perks& perks, const StarBody& body, const Ward& ward, Turn turn, Force& force);

/// A seat that is further behind the leader gains no more output.
inline constexpr int most_stars_counted = 10;
/// What a seat's output is multiplied by, in percent.
int output_percent(const Perks& perks, int stars_behind);
/// The same for a seat that had everything.
int most_output_percent(const Ruleset& rules);

/// The ships that a side which has won a battle gets back of those `lost`, and captures of those `destroyed`.
Ships spoils_of(const Roster& roster, const Perks& perks, const Ships& lost, const Roster& losers,
                const Ships& destroyed);

}  // namespace brawl
