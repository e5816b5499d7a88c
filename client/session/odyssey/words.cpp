#include "client/session/odyssey/words.hpp"

#include <fmt/ranges.h>

#include <set>

#include "client/session/odyssey/choices.hpp"
#include "client/session/odyssey/workshop.hpp"
#include "client/session/words/sides.hpp"
#include "shared/game/odyssey/beacons.hpp"
#include "shared/game/odyssey/card_text.hpp"
#include "shared/game/odyssey/spells.hpp"

namespace brawl::client {
namespace {

/// Before they light: time to take a gate and cross.
constexpr int turns_of_beacon_notice = 4;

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
    const std::string win =
        plural(count_length(*view.rules, view.space, std::max(view.turn, rules.first_turn)),
               "Hold {1} of the {2} for {0} turn to win.", "Hold {1} of the {2} for {0} turns in a row to win.",
               beacons_to_win(*view.rules, view.space), beacons_in(view.space));
    std::string text = view.turn < rules.first_turn ? fmt::format("Beacons light in turn {}. ", rules.first_turn) : "";
    if (rules.experience > 0) text += fmt::format("A lit beacon gives {} experience a turn. ", rules.experience);
    text += win;
    if (view.turn < bright_turn(*view.rules, view.space)) text += " A count that starts later is shorter.";
    return text;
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
        text += plural(view[seat].beacons, "\n{} beacon of the {} to win", "\n{} beacons of the {} to win",
                       beacons_to_win(rules, view.space));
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
    const auto lead = view.outcome ? std::nullopt : beacon_lead(view);
    const int turns_left = lead ? lead->last_turn - view.turn + 1 : 0;
    if (!lead || turns_left > turns_of_alarm(view.rules->beacons)) return std::nullopt;
    if (view.seat && lead->side.contains(*view.seat)) {
        return BeaconAlarm{true, fmt::format("You win by beacons {}", in_turns(turns_left)),
                           fmt::format("Keep them until the end of turn {}", lead->last_turn),
                           weakest_beacon(view, lead->side)};
    }
    const SeatId first = first_of(lead->side);
    return BeaconAlarm{false,
                       fmt::format("{} wins by beacons {}", seat_label(view, names, first), in_turns(turns_left)),
                       plural(lead->to_lose, "They must lose {} beacon by the end of turn {}",
                              "They must lose {} beacons by the end of turn {}", lead->last_turn),
                       weakest_beacon(view, lead->side)};
}

std::optional<Figure> beacon_figure(const View& view) {
    const BeaconRules& rules = view.rules->beacons;
    if (!rules.enabled) return std::nullopt;
    const bool contested = std::ranges::any_of(view.seats, [](const SeatView& seat) { return seat.beacons > 0; });
    if (!contested && view.turn < rules.first_turn - turns_of_beacon_notice) return std::nullopt;
    const int own = beacons_held_by(view, side_of_seat(view, *view.seat));
    const int needed = beacons_to_win(*view.rules, view.space);
    const std::string held =
        own > needed ? fmt::format("{}, {} needed", own, needed) : fmt::format("{} of {}", own, needed);
    const auto lead = beacon_lead(view);
    const bool rival_leads = lead && !lead->side.contains(*view.seat);
    std::string value = held;
    std::string brief = held;
    if (lead) {
        brief = fmt::format("{} in {}", rival_leads ? "lose" : "win", lead->last_turn - view.turn + 1);
        value = rival_leads ? fmt::format("{} · lose in turn {}", held, lead->last_turn)
                            : fmt::format("{} · win in turn {}", held, lead->last_turn);
    } else if (view.turn < rules.first_turn) {
        value = fmt::format("{} · lit in turn {}", held, rules.first_turn);
    }
    return Figure{Figure::Topic::beacons,
                  "Beacons",
                  value,
                  brief,
                  beacon_rule(view) + " They stand in the Veil, and everyone sees the count.",
                  rival_leads};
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
            plural(fleet.ships.total(), "{} ship · arrives {}", "{} ships · arrives {}", return_turn(view, fleet)),
            fleet.origin, [id](Orders& all) { std::erase(all.odyssey.recalls, id); });
    }
    return lines;
}

}  // namespace brawl::client
