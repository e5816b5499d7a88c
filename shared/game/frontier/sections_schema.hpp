#pragma once

#include "shared/game/ruleset_schema.hpp"

// The keys of the sections that a host can switch on or off.
namespace brawl::schema {

template <class Io>
void paid_in_gold(const Io& io, bool& enabled, const Ruleset& rules) {
    io.flag("enabled", enabled);
    io.require(!enabled || rules.treasury.enabled, "enabled", "needs gold: switch this off, or treasury.enabled on");
}

template <class Io>
void treasury(const Io& io, TreasuryRules& treasury) {
    io.flag("enabled", treasury.enabled);
    io.number("yield_percent", treasury.yield_percent, 1, 1000);
    io.number("starting_gold", treasury.starting_gold, 0, max_cost);
}

template <class Io>
void market(const Io& io, Ruleset& rules) {
    MarketRules& market = rules.market;
    paid_in_gold(io, market.enabled, rules);
    io.number("base_price", market.base_price, 1, max_cost);
    io.number("import_price", market.import_price, market.base_price, max_cost);
    io.number("floor_price", market.floor_price, 1, market.base_price);
    io.number("step", market.step, 0, 10'000);
    io.number("drift_percent", market.drift_percent, 0, 100);
    io.number("spread_percent", market.spread_percent, 1, 100);
    io.number("max_tons", market.max_tons, 1, 1000);
}

template <class Io>
void defences(const Io& io, Ruleset& rules) {
    DefenceRules& defences = rules.defences;
    paid_in_gold(io, defences.enabled, rules);
    const auto kind = [&](Defence defence, int most) {
        Io table = io.table(defence_names[index(defence)]);
        DefenceRules::Kind& figures = defences.kinds[index(defence)];
        table.number("cost", figures.cost, 1, max_cost);
        table.number("turns", figures.turns, 1, 50);
        table.number("limit", figures.limit, 0, most);
        return table;
    };
    const Io sentry = kind(Defence::sentry, 50);
    sentry.number("scan", defences.sentry_scan, 1, max_reach);
    sentry.number("found_within", defences.sentry_found_within, 0, max_reach);
    sentry.number("rammed_within", defences.sentry_rammed_within, 0, max_reach);
    sentry.number("strike_cost", defences.strike_cost, 0, max_cost);
    const Io minefield = kind(Defence::minefield, 10);
    minefield.number("shots", defences.minefield_shots, 1, 50);
    minefield.number("dice", defences.minefield_dice, 1, max_dice);
    fighting_figures(kind(Defence::fortress, 10), defences.fortress_figures);
}

template <class Io>
void investment(const Io& io, InvestmentRules& investment) {
    io.flag("enabled", investment.enabled);
    io.number("bonus_percent", investment.bonus_percent, 1, 100);
    io.numbers("costs", investment.costs, 1, max_cost, 8);
}

template <class Io>
void relics(const Io& io, RelicRules& relics) {
    io.flag("enabled", relics.enabled);
    io.number("attack_bonus", relics.attack_bonus, 0, 50);
    io.number("defence_bonus", relics.defence_bonus, 0, 50);
    io.number("extra_hits", relics.extra_hits, 0, 10);
}

template <class Io>
void research(const Io& io, Ruleset& rules) {
    ResearchRules& tree = rules.research;
    io.flag("enabled", tree.enabled);
    io.numbers("to_hit", tree.to_hit, 1, 100, max_steps);
    io.numbers("speed", tree.speed, 1, max_reach, max_steps);
    io.numbers("range", tree.range, 1, max_reach, max_steps);
    io.numbers("scan", tree.scan, 1, max_reach, max_steps);
    io.require(tree.scan.size() == tree.range.size(), "scan", "needs as many steps as research.range");
    io.number("terraforming_steps", tree.terraforming_steps, 0, max_terraforming);
    io.require(!tree.enabled || std::cmp_less_equal(tree.terraforming_steps, rules.terraforming_costs.size()),
               "terraforming_steps", "terraforming.costs needs a cost for each step");
}

template <class Io>
void retreat(const Io& io, RetreatRules& retreat) {
    io.flag("enabled", retreat.enabled);
    io.number("toll_percent", retreat.toll_percent, 1, 100);
}

template <class Io>
void pacts(const Io& io, PactRules& pacts) {
    io.flag("enabled", pacts.enabled);
    io.number("notice_turns", pacts.notice_turns, 1, 50);
    io.number("offer_turns", pacts.offer_turns, 1, 50);
}

template <class Io>
void optional_sections(const Io& io, Ruleset& rules) {
    treasury(io.table("treasury"), rules.treasury);
    market(io.table("market"), rules);
    defences(io.table("defences"), rules);
    investment(io.table("investment"), rules.investment);
    relics(io.table("relics"), rules.relics);
    research(io.table("research"), rules);
    retreat(io.table("retreat"), rules.retreat);
    pacts(io.table("pacts"), rules.pacts);
}

}  // namespace brawl::schema
