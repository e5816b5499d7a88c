#include "client/map/descriptions.hpp"

#include <fmt/format.h>

#include "client/map/odyssey/lore_lines.hpp"
#include "client/session/odyssey/weight.hpp"

namespace brawl::client {
namespace {

std::string describe_star(const View& view, const SeatNames& names, const StarView& star) {
    const Ruleset& rules = *view.rules;
    std::string text =
        fmt::format("{} · {}\n{}\n{}", star.name, seat_label(view, names, star.owner),
                    star.body.job == Job::well ? yield_text(rules, star.body, 0) : kind_of_star(star.body),
                    capitalised(describe(roster_of(view, star.owner), star.ships)));
    if (star.owner) text += weight_line(roster_of(view, star.owner), star.ships);
    if (star.garrisoned) text += "\nGarrison: " + describe(Roster(rules), rules.garrison_ships);
    if (star.fortresses > 0) text += fmt::format("\nFortresses: {}", star.fortresses);
    if (star.body.upgrades > 0) {
        text += fmt::format("\nUpgraded: +{}%", star.body.upgrades * rules.investment.bonus_percent);
    }
    if (star.body.relic != Relic::none) text += "\nRelic: " + relic_text(rules, star.body.relic);
    text += lore_of_star(view, star);
    if (!view.is_live(star)) text += fmt::format("\nAs seen in turn {}", star.seen);
    return text;
}

}  // namespace

std::string describe_pick(const View& view, const SeatNames& names, const Pick& pick) {
    if (const StarView* star = pick.star ? view.stars.find(*pick.star) : nullptr) {
        return describe_star(view, names, *star);
    }
    if (const SentryView* sentry = find_sentry(view, pick.sentry)) {
        return "Sentry · " + seat_label(view, names, sentry->owner);
    }
    if (pick.gate) return describe_gate(view, *pick.gate);
    if (pick.terrain) return describe_terrain(view, *pick.terrain);
    const FleetView* fleet = find_fleet(view, pick.fleet);
    if (fleet == nullptr) return {};
    const std::string course =
        fleet->target ? fmt::format("Reaches {} in turn {}", star_name(view, *fleet->target), fleet->arrival)
                      : "Target unknown";
    const Roster roster = roster_of(view, fleet->owner);
    return fmt::format("Fleet · {}\n{}{}\n{}{}", seat_label(view, names, fleet->owner), describe(roster, fleet->ships),
                       weight_line(roster, fleet->ships), course, lore_of_fleet(view, *fleet));
}

}  // namespace brawl::client
