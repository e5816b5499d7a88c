#include "shared/game/view.hpp"

#include "shared/game/frontier/diplomacy.hpp"
#include "shared/game/frontier/relics.hpp"

namespace brawl {

const FleetView* find_fleet(const View& view, std::optional<FleetId> id) {
    const auto found = id ? std::ranges::find(view.fleets, *id, &FleetView::id) : view.fleets.end();
    return found == view.fleets.end() ? nullptr : &*found;
}

const SentryView* find_sentry(const View& view, std::optional<SentryId> id) {
    const auto found = id ? std::ranges::find(view.sentries, *id, &SentryView::id) : view.sentries.end();
    return found == view.sentries.end() ? nullptr : &*found;
}

std::string star_name(const View& view, StarId star) {
    const StarView* known = view.stars.find(star);
    return known != nullptr ? known->name : "an unseen star";
}

Abilities abilities_of(const View& view, SeatId seat) {
    return abilities_at(*view.rules, view[seat].level, view[seat].research);
}

PactLevel pact_between(const View& view, SeatId a, SeatId b) {
    return standing_between(view, a, b);
}

bool is_hostile(const View& view, std::optional<SeatId> owner) {
    return !owner || !view.seat || pact_between(view, *view.seat, *owner) == PactLevel::none;
}

bool is_allied(const View& view, std::optional<SeatId> owner) {
    return owner && view.seat && pact_between(view, *view.seat, *owner) == PactLevel::alliance;
}

bool in_range(const View& view, Point place) {
    if (!view.seat) return false;
    const Length range = abilities_of(view, *view.seat).range;
    return std::ranges::any_of(view.stars, [&](const StarView& star) {
        return within(star.position, place, range) && view.is_live(star) && is_allied(view, star.owner);
    });
}

Turn arrival_turn(const View& view, StarId from, StarId to, int delay) {
    const Length speed = abilities_of(view, *view.seat).speed;
    return view.turn + delay + flight_turns(view.stars[from].position, view.stars[to].position, speed) - 1;
}

Force force_of(const View& view, SeatId seat, const Ships& ships) {
    const int to_hit = abilities_of(view, seat).to_hit;
    Force force = plain_force(ships, to_hit);
    if (!view.rules->relics.enabled) return force;
    for (const StarView& star : view.stars) {
        if (star.owner == seat) add_relic(view.rules->relics, star.body.relic, to_hit, force);
    }
    return force;
}

Force defence_of(const View& view, const StarView& star) {
    const Ruleset& rules = *view.rules;
    if (!star.owner) return plain_force(rules.neutral_ships, rules.neutral_to_hit);
    Force force = force_of(view, *star.owner, star.garrisoned ? star.ships + rules.garrison_ships : star.ships);
    force.ships[rules.defences.fortress] += star.fortresses;
    if (const Holding* holding = view.empire.holdings.find(star.id)) force.minefields = holding->minefields;
    return force;
}

}  // namespace brawl
