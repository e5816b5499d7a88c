#pragma once

#include "shared/game/ruleset_schema.hpp"

// The keys of `odyssey`'s sections. A section that is off is read all the same, and left out when written.
namespace brawl::schema {

template <class Io, class Keys>
void system(const Io& file, std::string_view name, bool& enabled, bool written, Keys keys) {
    if (!reading<Io> && !written) return;
    const Io io = file.table(name);
    io.flag("enabled", enabled);
    keys(io);
}

/// A figure that a file may leave at 0. It is always written, so that stored games never fall back on a later default.
template <class Io>
void figure(const Io& io, std::string_view key, int& value, int min, int max) {
    if constexpr (reading<Io>) {
        if (!io.has(key)) return;
    }
    io.number(key, value, min, max);
}

template <class Io>
void plain_ships(const Io& io, PlainShips& ships) {
    io.number("attack", ships.attack, 0, max_listed_ships);
    io.number("defence", ships.defence, 0, max_listed_ships);
}

template <class Io>
void by_seats(const Io& io, std::string_view key, std::vector<int>& values, int max) {
    io.numbers(key, values, 1, max, max_seats - 1);
    io.require(!values.empty(), key, "needs a number for two seats");
}

template <class Io>
void fitting(const Io& io, Fitting& part) {
    figure(io, "attack_dice", part.attack_dice, -max_dice, max_dice);
    figure(io, "defence_dice", part.defence_dice, -max_dice, max_dice);
    figure(io, "hits", part.hits, 0, 10);
    figure(io, "opening_dice", part.opening_dice, 0, max_dice);
    figure(io, "repair_percent", part.repair_percent, 0, 100);
    figure(io, "pace_percent", part.pace_percent, -50, 100);
    figure(io, "cost", part.cost, -10'000, 100'000);
}

/// A list of keys, each of which names a table below `tables`.
template <class Io, class Item, class Keys>
void keyed_list(const Io& io, std::string_view list, const Io& tables, std::vector<Item>& items, std::size_t most,
                Keys item_keys) {
    std::vector<std::string> keys;
    keys.reserve(items.size());
    for (const Item& item : items) keys.push_back(item.key);
    io.keywords(list, keys);
    io.require(!keys.empty() && keys.size() <= most, list, fmt::format("must name from 1 to {}", most));
    items.resize(keys.size());
    for (std::size_t place = 0; place < keys.size(); ++place) {
        io.require(is_plain_key(keys[place]) && std::ranges::count(keys, keys[place]) == 1, list,
                   fmt::format("\"{}\" must be named once, in letters, digits and hyphens", printable(keys[place])));
        items[place].key = keys[place];
        const Io table = tables.table(keys[place]);
        table.text("name", items[place].name, max_name);
        item_keys(table, items[place]);
    }
}

template <class Io>
void effect(const Io& io, Effect& kind, int& amount) {
    io.choice("effect", kind, effect_names);
    const int most = kind == Effect::plunder ? 100'000 : kind == Effect::bulwark ? 10 : 100;
    io.number("amount", amount, 1, most);
}

template <class Io>
void card(const Io& io, Card& card) {
    io.choice("kind", card.kind, card_kind_names);
    if (card.kind == Card::Kind::module) return fitting(io, card.fitting);
    if (card.kind == Card::Kind::doctrine) return effect(io, card.effect, card.amount);
    io.choice("spell", card.spell, spell_names);
    io.number("aether", card.aether, 1, 1000);
    figure(io, "amount", card.amount, 0, card.spell == Spell::haste ? 400 : 100);
    figure(io, "turns", card.turns, 0, 20);
    const bool lasts = card.spell == Spell::far_sight || card.spell == Spell::ward;
    io.require(!lasts || card.turns > 0, "turns", "this spell must last a turn or more");
}

template <class Io>
void people(const Io& io, const DiscoveryRules& discoveries, People& people) {
    constexpr std::size_t max_story = 160;
    io.text("story", people.story, max_story);
    effect(io, people.effect, people.amount);
    std::string module = people.module ? discoveries[*people.module].key : "none";
    io.text("module", module, max_name);
    // A people whose module the file has taken out of the deck goes without.
    const auto found = std::ranges::find(discoveries.cards, keyword(module), &Card::key);
    if (found == discoveries.cards.end()) return;
    io.require(found->kind == Card::Kind::module, "module", "must name a card that is a module, or be \"none\"");
    people.module = static_cast<CardId>(found - discoveries.cards.begin());
}

template <class Io>
void exploration(const Io& file, Ruleset& rules) {
    system(file, "shapes", rules.shapes.enabled, rules.shapes.enabled,
           [&](const Io& io) { io.choice("shape", rules.shapes.shape, shape_names); });
    system(file, "guards", rules.guards.enabled, rules.guards.enabled, [&](const Io& io) {
        for (std::size_t colour = 0; colour < colour_names.size(); ++colour) {
            plain_ships(io.table(colour_names[colour]), rules.guards.by_colour[colour]);
        }
    });
    system(file, "finds", rules.finds.enabled, rules.finds.enabled, [&](const Io& io) {
        io.number("percent", rules.finds.percent, 0, 100);
        plain_ships(io.table("derelict"), rules.finds.derelict);
        io.number("ore_tons", rules.finds.ore_tons, 1, 1000);
        io.number("chart_radius", rules.finds.chart_radius, 1, max_reach);
        io.number("last_turn", rules.finds.last_turn, 1, 5000);
        plain_ships(io.table("guard"), rules.finds.guard);
    });
    GuardianRules& guardians = rules.guardians;
    system(file, "guardians", guardians.enabled, guardians.enabled, [&](const Io& io) {
        io.text("name", guardians.creature.name, max_name);
        guardians.creature.plural = guardians.creature.name;
        guardians.creature.ship_class = ShipClass::station;
        fighting_figures(io, guardians.creature);
        io.number("output_percent", guardians.output_percent, 100, 400);
    });
    system(file, "nebulae", rules.nebulae.enabled, rules.nebulae.enabled, [&](const Io& io) {
        io.number("per_seat", rules.nebulae.per_seat, 1, 4);
        io.number("least_radius", rules.nebulae.least_radius, 1, 30);
        io.number("most_radius", rules.nebulae.most_radius, rules.nebulae.least_radius, 30);
        io.number("drag_percent", rules.nebulae.drag_percent, 0, 400);
    });
}

template <class Io>
void discoveries(const Io& file, Ruleset& rules) {
    DiscoveryRules& deck = rules.discoveries;
    // Peoples name their modules, so the deck is written for them too.
    system(file, "discoveries", deck.enabled, deck.enabled || rules.peoples.enabled, [&](const Io& io) {
        keyed_list(io, "deck", file.table("cards"), deck.cards, max_cards, card<Io>);
        io.number("offered", deck.offered, 1, 5);
        io.number("turns_to_choose", deck.turns_to_choose, 1, 50);
        io.number("points_a_turn", deck.points_a_turn, 0, 100);
        io.number("points_behind_percent", deck.points_behind_percent, 0, 1000);
        io.number("most_points_a_turn", deck.most_points_a_turn, deck.points_a_turn, 1000);
        io.number("output_behind_percent", deck.output_behind_percent, 0, 100);
    });
    constexpr std::size_t max_peoples = 16;
    system(file, "peoples", rules.peoples.enabled, rules.peoples.enabled, [&](const Io& io) {
        keyed_list(io, "all", file.table("people"), rules.peoples.all, max_peoples,
                   [&](const Io& table, People& each) { people(table, deck, each); });
    });
}

template <class Io>
void designs(const Io& file, Ruleset& rules) {
    constexpr std::size_t max_hulls = 6;
    DesignRules& yard = rules.designs;
    system(file, "designs", yard.enabled, yard.enabled, [&](const Io& io) {
        io.require(!yard.enabled || rules.discoveries.enabled, "enabled",
                   "needs modules: switch this off, or discoveries.enabled on");
        io.number("limit", yard.limit, 1, max_own_types);
        io.numbers("hit_costs", yard.hit_costs, 0, 100'000, max_dice + 1);
        io.require(!yard.hit_costs.empty(), "hit_costs", "needs a cost for 0 defence dice");
        io.number("points_a_ton", yard.points_a_ton, 100, max_cost);
        io.number("missing_ton_cost", yard.missing_ton_cost, 0, 10'000);
        keyed_list(io, "hulls", file.table("hulls"), yard.hulls, max_hulls, [&](const Io& table, Hull& hull) {
            table.number("slots", hull.slots, 1, max_slots);
            fitting(table, hull.fitting);
            table.number("module_cost_percent", hull.module_cost_percent, 10, 400);
        });
    });
}

template <class Io>
void veil(const Io& file, Ruleset& rules) {
    system(file, "veil", rules.veil.enabled, rules.veil.enabled, [&](const Io& io) {
        io.number("speed_percent", rules.veil.speed_percent, 100, 1000);
        io.number("scan", rules.veil.scan, 1, max_reach);
        io.number("shortest_flight", rules.veil.shortest_flight, 1, 5);
        io.number("aether", rules.veil.aether, 0, 100);
        plain_ships(io.table("guard"), rules.veil.guard);
    });
    system(file, "spells", rules.spells.enabled, rules.spells.enabled, [&](const Io& io) {
        io.require(!rules.spells.enabled || rules.discoveries.enabled, "enabled",
                   "needs cards: switch this off, or discoveries.enabled on");
        io.number("home_aether", rules.spells.home_aether, 0, 100);
        io.number("most_aether", rules.spells.most_aether, 1, 10'000);
    });
    system(file, "beacons", rules.beacons.enabled, rules.beacons.enabled, [&](const Io& io) {
        io.require(!rules.beacons.enabled || rules.veil.enabled, "enabled",
                   "needs the Veil: switch this off, or veil.enabled on");
        io.number("first_turn", rules.beacons.first_turn, 1, 5000);
        by_seats(io, "bright_turn", rules.beacons.bright_turn, 5000);
        io.number("turns", rules.beacons.turns, 1, 100);
        by_seats(io, "needed", rules.beacons.needed, max_seats + 1);
        io.number("experience", rules.beacons.experience, 0, 100);
        plain_ships(io.table("guard"), rules.beacons.guard);
    });
}

template <class Io>
void pace(const Io& file, Ruleset& rules) {
    system(file, "relays", rules.relays.enabled, rules.relays.enabled,
           [&](const Io& io) { io.number("speed_percent", rules.relays.speed_percent, 100, 1000); });
    system(file, "few_sides", rules.few_sides.enabled, rules.few_sides.enabled, [&](const Io& io) {
        io.numbers("victory_percent", rules.few_sides.victory_percent, 51, 100, max_seats - 1);
    });
}

template <class Io>
void odyssey_sections(const Io& file, Ruleset& rules) {
    exploration(file, rules);
    discoveries(file, rules);
    designs(file, rules);
    veil(file, rules);
    pace(file, rules);
    // Designs and the guardian each need a place in `Ships` after the ruleset's types and the fortress.
    const bool has_room = rules.ships.size() + (rules.defences.enabled ? 1 : 0) < max_ship_types;
    file.table("fleets").require(has_room || (!rules.designs.enabled && !rules.guardians.enabled), "types",
                                 "with fortresses and designs or guardians, may name at most 6 types");
}

}  // namespace brawl::schema
