#include <algorithm>

#include "shared/challenge/reading.hpp"
#include "shared/game/odyssey/designs.hpp"
#include "shared/game/ruleset_schema.hpp"

namespace brawl::challenge {
namespace {

constexpr std::size_t max_steps = 200;

action::Send read_send(const TomlReader& row, const NameReader& names) {
    action::Send send{.from = names.stars(row, "from"), .to = names.star(row, "to")};
    row.require(std::ranges::count(send.from, send.to) == 0, "to", "is also where the ships are");
    if (row.has("ships")) send.ships = names.ships(row, "ships");
    if (row.has("leave")) row.number("leave", send.leave, 0, max_keep);
    if (row.has("arrive")) row.number("arrive", send.arrive, 1, max_turns);
    if (row.has("chance")) row.number("chance", send.chance, 1, 100);
    if (has_if_on(row, "retreat", names.rules().retreat.enabled, "retreat")) {
        row.number("retreat", send.retreat_percent, 1, 99);
    }
    return send;
}

action::SetSplit read_split(const TomlReader& row, const NameReader& names) {
    action::SetSplit set{.stars = names.stars(row, "at")};
    row.number("split", set.split.attack, 0, 100);
    if (has_if_on(row, "gold", names.rules().treasury.enabled, "treasury")) {
        row.number("gold", set.split.gold, 0, 100 - set.split.attack);
    }
    return set;
}

action::BuildDefence read_build(const TomlReader& row, const NameReader& names) {
    // A sentry stands at no star.
    int kind = 0;
    row.choice("build", kind, std::span(defence_names).subspan(1));
    return {static_cast<Defence>(kind + 1), names.star(row, "at")};
}

action::Propose read_proposal(const TomlReader& row, std::string_view key, const NameReader& names) {
    action::Propose propose{.proposal = {.to = names.seat(row, "with")}, .if_offered = key == "accept"};
    row.choice(key, propose.proposal.level, pact_names);
    return propose;
}

action::DesignShip read_design(const TomlReader& row, const NameReader& names) {
    Blueprint blueprint;
    row.text("design", blueprint.name, max_design_name);
    row.choice("class", blueprint.ship_class, std::array<std::string_view, 2>{"attack", "defence"});
    blueprint.hull = read_keyed(row, "hull", names.rules().designs.hulls);
    blueprint.modules = names.cards(row, "modules");
    const Result<> sound = check_blueprint(names.rules(), blueprint);
    if (!sound) row.require(false, "modules", sound.error());
    return {blueprint};
}

/// The first key that names an action decides. A second is then refused as unknown.
Action read_action(const TomlReader& row, const NameReader& names) {
    const Ruleset& rules = names.rules();
    if (row.has("from") || row.has("to")) return read_send(row, names);
    if (row.has("split")) return read_split(row, names);
    if (row.has("rally")) return action::SetRally{names.star(row, "rally")};
    if (row.has("buy")) {
        int only = 0;
        row.choice("buy", only, std::array<std::string_view, 1>{"garrisons"});
        return action::BuyGarrisons{};
    }
    if (has_if_on(row, "build", rules.defences.enabled, "defences")) return read_build(row, names);
    if (has_if_on(row, "trade", rules.market.enabled, "market")) {
        action::Trade trade;
        row.number("trade", trade.tons, -rules.market.max_tons, rules.market.max_tons);
        return trade;
    }
    if (has_if_on(row, "research", rules.research.enabled, "research")) {
        action::Learn learn;
        row.choice("research", learn.branch, branch_names);
        return learn;
    }
    for (const std::string_view key : {"offer", "accept"}) {
        if (has_if_on(row, key, rules.pacts.enabled, "pacts")) return read_proposal(row, key, names);
    }
    if (has_if_on(row, "keep", rules.discoveries.enabled, "discoveries")) return action::Keep{names.card(row, "keep")};
    if (has_if_on(row, "design", rules.designs.enabled, "designs")) return read_design(row, names);
    row.require(has_if_on(row, "cast", rules.spells.enabled, "spells"), "to",
                "missing: an order needs from and to, or one of split, rally, buy, build, trade, research, offer, "
                "accept, keep, design and cast");
    return action::CastSpell{names.card(row, "cast"), names.star(row, "at")};
}

}  // namespace

Plan read_plan(const TomlReader& table, const NameReader& names) {
    Plan plan;
    if (table.has("ai")) {
        std::string name;
        table.text("ai", name, schema::max_name);
        const auto bot = ai::parse_bot(name);
        if (!bot) table.require(false, "ai", bot.error());
        plan.bot = *bot;
    }
    if (!table.has("orders")) return plan;
    table.rows("orders", plan.steps, max_steps, [&](const TomlReader& row, Step& step) {
        step.line = row.line();
        row.number("turn", step.first, 1, max_turns);
        step.last = step.first;
        if (row.has("until")) row.number("until", step.last, step.first, max_turns);
        step.action = read_action(row, names);
    });
    return plan;
}

}  // namespace brawl::challenge
