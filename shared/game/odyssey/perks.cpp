#include "shared/game/odyssey/perks.hpp"

namespace brawl {

Lore public_part(const Ruleset& rules, const Lore& lore) {
    Lore known{.people = lore.people};
    lore.cards.for_each([&](CardId card) {
        if (rules.discoveries[card].kind == Card::Kind::doctrine) known.cards.add(card);
    });
    return known;
}

Abilities abilities_at(const Ruleset& rules, int level, const Research& research, const Lore& lore) {
    Abilities abilities = abilities_at(rules, level, research);
    if (lore == Lore{}) return abilities;
    const Perks perks(rules, lore);
    abilities.speed = abilities.speed * (100 + perks[Effect::speed] + perks[Effect::drift]) / 100;
    abilities.drifts = perks[Effect::drift] > 0;

    return abilities;
}

void add_perks(const Perks& perks, Force& force) {
    force.improve(perks[Effect::gunnery], perks[Effect::screens]);
    force.extra_hits += perks[Effect::bulwark];
}

void add_defence_perks(const Perks& perks, const StarBody& body, const Ward& ward, Turn turn, Force& force) {
    const bool warded_place = body.job == Job::well || body.landmark == Landmark::gate;
    const int bonus = perks[Effect::foresight] + (warded_place ? perks[Effect::wardens] : 0);
    force.improve(bonus, bonus + (ward.until >= turn ? ward.amount : 0));
}

int output_percent(const Perks& perks, int stars_behind) {
    return 100 + perks[Effect::industry] + perks[Effect::underdog] * std::min(stars_behind, most_stars_counted);
}

int most_output_percent(const Ruleset& rules) {
    Lore all;
    for (std::size_t card = 0; rules.discoveries.enabled && card < rules.discoveries.cards.size(); ++card) {
        all.cards.add(static_cast<CardId>(card));
    }
    int most = output_percent(Perks(rules, all), max_stars);
    for (std::size_t people = 0; rules.peoples.enabled && people < rules.peoples.all.size(); ++people) {
        all.people = static_cast<PeopleId>(people);
        most = std::max(most, output_percent(Perks(rules, all), max_stars));
    }
    return most;
}

Ships spoils_of(const Roster& roster, const Perks& perks, const Ships& lost, const Roster& losers,
                const Ships& destroyed) {
    constexpr int most_repaired_percent = 80;
    Ships spoils;
    for (ShipTypeIndex type = 0; type < roster.size(); ++type) {
        if (roster[type].ship_class == ShipClass::station) continue;
        const int percent = std::min(most_repaired_percent, perks[Effect::rebuild] + roster[type].repair_percent);
        spoils[type] = static_cast<int>((std::int64_t{lost[type]} * percent + 50) / 100);
    }
    const ShipTypeIndex prize = type_to_build(roster.rules(), ShipClass::attack, 0);
    const std::int64_t price = roster[prize].cost;
    const std::int64_t prizes = (cost_of(losers, destroyed) * perks[Effect::prizes] / 100 + price / 2) / price;
    spoils[prize] += static_cast<int>(std::min<std::int64_t>(prizes, destroyed.total()));
    return spoils;
}

}  // namespace brawl
