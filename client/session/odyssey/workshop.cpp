#include "client/session/odyssey/workshop.hpp"

#include <fmt/ranges.h>

#include "shared/game/odyssey/design_advice.hpp"
#include "shared/game/production.hpp"

namespace brawl::client {

DesignOrder new_design(const Planner& planner) {
    const std::size_t number = planner.empire().odyssey.designs.size();
    const auto advice = advise_design(planner.view(), planner.orders());
    return {number, advice ? advice->order.blueprint : Blueprint{.name = fmt::format("Mark {}", number + 1)}};
}

int change_hull(const Ruleset& rules, Blueprint& blueprint, std::size_t hull, Displaced<std::vector<CardId>>& modules) {
    blueprint.hull = hull;
    blueprint.modules = modules.refit(blueprint.modules, [&](std::vector<CardId> all) {
        all.resize(std::min<std::size_t>(all.size(), rules.designs.hulls[hull].slots));
        return all;
    });
    return static_cast<int>(modules.chosen(blueprint.modules).size() - blueprint.modules.size());
}

std::vector<Opponent> opponents_of(const Planner& planner, std::size_t number) {
    const View& view = planner.view();
    std::vector<Opponent> opponents;
    for (const SeatId seat : first_seats(view.seats.size())) {
        for (const std::optional<Design>& design : view[seat].designs) {
            if (design && seat != view.seat) opponents.push_back({&design->type, &design->blueprint, seat});
        }
    }
    for (const ShipType& stock : view.rules->ships) {
        if (stock.ship_class != ShipClass::station) opponents.push_back({&stock});
    }
    const std::vector<Design>& own = planner.empire().odyssey.designs;
    for (std::size_t other = 0; other < own.size(); ++other) {
        if (other != number) opponents.push_back({&own[other].type, &own[other].blueprint, view.seat});
    }
    return opponents;
}

std::optional<double> duel_chance(const View& view, OddsCache& odds_cache, const ShipType& own, const ShipType& other) {
    const auto [ours, theirs] = duel_at_equal_cost(*view.rules, abilities_of(view, *view.seat).to_hit, own, other);
    const auto attacking = odds_cache.ask(ours, theirs);
    const auto defending = odds_cache.ask(theirs, ours);
    return attacking && defending ? std::optional(duel_mean(*attacking, *defending)) : std::nullopt;
}

std::optional<int> turns_to_build(const View& view, const ShipType& ship) {
    Points best = 0;
    for (const Holding& holding : view.empire.holdings) {
        const StarBody& body = view.stars[holding.id].body;
        if (body.job == Job::shipyard) best = std::max(best, output_of(*view.rules, body, view.empire));
    }
    return best > 0 ? std::optional(static_cast<int>((ship.cost * one_point + best - 1) / best)) : std::nullopt;
}

std::vector<PatternChoice> pattern_choices(const Ruleset& rules, const Empire& empire, ShipClass ship_class) {
    std::vector<PatternChoice> choices{{Pattern::stock, pattern_name(rules, empire, ship_class, Pattern::stock)}};
    const std::vector<Design>& designs = empire.odyssey.designs;
    for (std::size_t number = 0; number < designs.size(); ++number) {
        if (designs[number].type.ship_class != ship_class) continue;
        choices.push_back({pattern_of(number), designs[number].type.plural});
    }
    return choices;
}

std::string pattern_name(const Ruleset& rules, const Empire& empire, ShipClass ship_class, Pattern pattern) {
    if (pattern == Pattern::empire) return "As the empire";
    if (pattern != Pattern::stock) return empire.odyssey.designs[index(pattern)].type.plural;
    std::vector<std::string_view> names;
    for (const ShipType& stock : rules.ships) {
        if (stock.ship_class == ship_class) names.push_back(stock.plural);
    }
    return fmt::to_string(fmt::join(names, ", "));
}

}  // namespace brawl::client
