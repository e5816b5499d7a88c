#include "client/session/odyssey/words.hpp"

#include <fmt/ranges.h>

#include <set>

#include "client/session/odyssey/choices.hpp"
#include "client/session/odyssey/workshop.hpp"
#include "shared/game/odyssey/card_text.hpp"
#include "shared/game/odyssey/spells.hpp"

namespace brawl::client {
namespace {

/// Before they light. The count shows in time to gather a fleet; beacons change hands too often for an early alarm.
constexpr int turns_of_beacon_count = 15;
constexpr int turns_of_beacon_warning = 2;

SeatSet side_of(const View& view, SeatId seat) {
    SeatSet side;
    for (const SeatId other : first_seats(view.seats.size())) {
        if (pact_between(view, seat, other) == PactLevel::alliance) side.add(other);
    }
    return side;
}

int beacons_held_by(const View& view, SeatSet side) {
    int held = 0;
    for (const SeatId seat : first_seats(view.seats.size())) held += side.contains(seat) ? view[seat].beacons : 0;
    return held;
}

std::optional<StarId> weakest_beacon(const View& view, SeatSet side) {
    const StarView* weakest = nullptr;
    for (const StarView& star : view.stars) {
        if (star.body.landmark != Landmark::beacon || !star.owner || !side.contains(*star.owner)) continue;
        if (weakest == nullptr || star.ships.total() < weakest->ships.total()) weakest = &star;
    }
    return weakest != nullptr ? std::optional(weakest->id) : std::nullopt;
}

}  // namespace

std::string beacon_rule(const View& view) {
    const BeaconRules& rules = view.rules->beacons;
    const std::string when =
        view.turn < rules.first_turn ? fmt::format("From turn {}, hold", rules.first_turn) : "Hold";
    return fmt::format("{} {} of the {} beacons for {} to win.", when, beacons_to_win(view.space),
                       view.space.gates.size() + 1, counted(rules.turns, "turn"));
}

std::string people_text(const Ruleset& rules, const People& people) {
    std::string text = fmt::format("{}\n{}", people.story, effect_text(rules, people.effect, people.amount));
    if (!people.module || !rules.designs.enabled) return text;
    const Card& module = rules.discoveries[*people.module];
    return fmt::format("{}\nOnly they can discover the {}: {}", text, module.name, card_text(rules, module));
}

std::string lore_text(const View& view, SeatId seat) {
    const Ruleset& rules = *view.rules;
    const Lore& lore = view[seat].lore;
    std::string text;
    if (lore.people) text += "\n" + rules.peoples[*lore.people].name;
    std::string_view before = lore.people ? " · " : "\n";
    lore.cards.for_each([&](CardId id) {
        const Card& card = rules.discoveries[id];
        if (card.kind == Card::Kind::doctrine) text += fmt::format("{}{}", std::exchange(before, ", "), card.name);
    });
    if (rules.beacons.enabled) {
        text += fmt::format("\n{} of the {} to win", counted(view[seat].beacons, "beacon"), beacons_to_win(view.space));
    }
    return text;
}

std::string blueprint_text(const Ruleset& rules, const Blueprint& blueprint) {
    std::vector<std::string> parts;
    for (const CardId module : std::set(blueprint.modules.begin(), blueprint.modules.end())) {
        const auto count = std::ranges::count(blueprint.modules, module);
        const std::string& name = rules.discoveries[module].name;
        parts.push_back(count > 1 ? fmt::format("{} × {}", count, name) : name);
    }
    return fmt::format("{}: {}", rules.designs.hulls[blueprint.hull].name, fmt::join(parts, ", "));
}

std::string lapse_text(const View& view) {
    const OdysseyEmpire& own = view.empire.odyssey;
    const std::string& first = view.rules->discoveries[own.offer.front()].name;
    return own.offer_ends <= view.turn ? fmt::format("Choose in this turn, or {} is kept", first)
                                       : fmt::format("Choose by turn {}, or {} is kept", own.offer_ends, first);
}

std::optional<BeaconAlarm> beacon_alarm(const View& view, const SeatNames& names) {
    const BeaconRules& rules = view.rules->beacons;
    if (!rules.enabled || view.outcome || view.turn < rules.first_turn - turns_of_beacon_warning) return std::nullopt;
    for (const SeatId seat : first_seats(view.seats.size())) {
        const SeatSet side = side_of(view, seat);
        const int to_lose = beacons_held_by(view, side) - beacons_to_win(view.space) + 1;
        if (to_lose <= 0 || view[seat].beacons == 0) continue;
        const int counted_so_far = view.beacon_count.holders.meets(side) ? view.beacon_count.turns : 0;
        const Turn last = std::max(view.turn, rules.first_turn) + rules.turns - counted_so_far - 1;
        const bool ours = view.seat && side.contains(*view.seat);
        const std::string who = ours ? "You win" : seat_label(view, names, seat) + " wins";
        const std::string remedy = ours ? fmt::format("Keep {} beacons", beacons_to_win(view.space))
                                        : fmt::format("They must lose {}", counted(to_lose, "beacon"));
        return BeaconAlarm{ours, fmt::format("{} by beacons {}", who, in_turns(last - view.turn + 1)),
                           fmt::format("{} {} the end of turn {}", remedy, ours ? "until" : "by", last),
                           weakest_beacon(view, side)};
    }
    return std::nullopt;
}

std::optional<Figure> beacon_figure(const View& view) {
    const BeaconRules& rules = view.rules->beacons;
    if (!rules.enabled) return std::nullopt;
    const bool contested = std::ranges::any_of(view.seats, [](const SeatView& seat) { return seat.beacons > 0; });
    if (!contested && view.turn < rules.first_turn - turns_of_beacon_count) return std::nullopt;
    const int own = beacons_held_by(view, side_of(view, *view.seat));
    const int needed = beacons_to_win(view.space);
    const std::string held =
        own > needed ? fmt::format("{}, {} needed", own, needed) : fmt::format("{} of {}", own, needed);
    const std::string lit = view.turn < rules.first_turn ? fmt::format("lit in turn {}", rules.first_turn) : "lit";
    return Figure{Figure::Topic::beacons,
                  "Beacons",
                  fmt::format("{} · {}", held, lit),
                  held,
                  beacon_rule(view) + " They stand in the Veil, and everyone sees the count.",
                  !view.beacon_count.holders.empty()};
}

std::optional<Figure> aether_figure(const View& view, const Orders& orders) {
    const Ruleset& rules = *view.rules;
    const auto is_spell = [&](CardId card) { return rules.discoveries[card].kind == Card::Kind::spell; };
    const bool matters = !cards_of_kind(view, orders, Card::Kind::spell).empty() ||
                         std::ranges::any_of(view.empire.odyssey.offer, is_spell) ||
                         std::ranges::any_of(view.empire.holdings, &Holding::in_veil);
    if (!rules.spells.enabled || !matters) return std::nullopt;
    const std::string value =
        fmt::format("{}  +{}", free_aether(view, orders), aether_income(rules, view.empire, view.home));
    return Figure{
        Figure::Topic::aether, "Aether", value, value,
        fmt::format("What this turn's spells leave, and what you gain a turn. Your home gives {}{}. You can "
                    "store {}.",
                    rules.spells.home_aether,
                    rules.veil.enabled ? fmt::format(", and each star in the Veil {}", rules.veil.aether) : "",
                    rules.spells.most_aether)};
}

std::vector<OrderLine> odyssey_order_lines(const View& view, const Orders& orders) {
    const Ruleset& rules = *view.rules;
    const OdysseyOrders& given = orders.odyssey;
    std::vector<OrderLine> lines;
    const auto add = [&](std::string title, std::string detail, std::optional<StarId> star, Draft::Change remove) {
        lines.push_back({std::move(title), std::move(detail), star, {}, std::move(remove)});
    };
    if (given.keep) {
        const Card& card = rules.discoveries[*given.keep];
        add("Keep " + card.name, card_text(rules, card), {},
            [&view](Orders& all) { set_card_kept(view, all, std::nullopt); });
    }
    for (const DesignOrder& design : given.designs) {
        add("Design the " + design.blueprint.name, blueprint_text(rules, design.blueprint), {},
            [&view, number = design.number](Orders& all) { withdraw_design(view, all, number); });
    }
    const Empire empire = given.patterns.empty() ? Empire{} : empire_under(view, orders);
    for (const PatternOrder& order : given.patterns) {
        add(fmt::format("{} ships {}", order.ship_class == ShipClass::attack ? "Attack" : "Defence",
                        order.star ? "at " + star_name(view, *order.star) : "of the empire"),
            pattern_name(rules, empire, order.ship_class, order.pattern), order.star,
            [order](Orders& all) { std::erase(all.odyssey.patterns, order); });
    }
    for (const Cast& cast : given.casts) {
        const Card& card = rules.discoveries[cast.card];
        add(fmt::format("{} on {}", card.name, star_name(view, cast.star)), fmt::format("{} aether", card.aether),
            cast.star, [cast](Orders& all) { set_cast(all, cast.card, std::nullopt); });
    }
    for (const FleetId id : given.recalls) {
        const FleetView& fleet = *find_fleet(view, id);
        add("Recall to " + star_name(view, *fleet.origin),
            fmt::format("{} · arrives {}", counted(fleet.ships.total(), "ship"), return_turn(view, fleet)),
            fleet.origin, [id](Orders& all) { std::erase(all.odyssey.recalls, id); });
    }
    return lines;
}

}  // namespace brawl::client
