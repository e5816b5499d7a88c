#include "shared/game/view.hpp"

#include "shared/game/frontier/development.hpp"
#include "shared/game/frontier/diplomacy.hpp"
#include "shared/game/frontier/relics.hpp"
#include "shared/game/odyssey/designs.hpp"
#include "shared/game/odyssey/exploration.hpp"
#include "shared/game/odyssey/perks.hpp"
#include "shared/game/odyssey/spells.hpp"

namespace brawl {
namespace {

bool gives_range(const View& view, const StarView& star) {
    return star.owner && view.is_live(star) && is_allied(view, star.owner);
}

}  // namespace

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

int stars_to_win(const View& view) {
    return stars_to_win(*view.rules, view.star_count, count_sides(view.seats));
}

Abilities abilities_of(const View& view, SeatId seat) {
    return abilities_at(*view.rules, view[seat].level, view[seat].research, view[seat].lore);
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

std::vector<Point> bases_of_range(const View& view) {
    std::vector<Point> bases;
    bases.reserve(view.empire.holdings.size());
    for (const StarView& star : view.stars) {
        if (gives_range(view, star)) bases.push_back(star.position);
    }
    return bases;
}

bool in_range(const View& view, Point place) {
    if (!view.seat) return false;
    const Length range = abilities_of(view, *view.seat).range;
    return std::ranges::any_of(view.stars, [&](const StarView& star) {
        return gives_range(view, star) && reaches(view.space, star.position, place, range);
    });
}

Roster roster_of(const View& view, std::optional<SeatId> owner) {
    if (!owner) return neutral_roster(*view.rules);
    if (owner == view.seat) return roster_of(*view.rules, view.empire);
    Roster roster(*view.rules);
    const auto& designs = view[*owner].designs;
    for (std::size_t number = 0; number < designs.size(); ++number) {
        if (designs[number]) roster.set_own(number, designs[number]->type);
    }
    return roster;
}

Drive drive_of(const View& view, SeatId seat, const Ships& ships) {
    const Abilities abilities = abilities_of(view, seat);
    return {.speed = speed_of(roster_of(view, seat), ships, abilities.speed), .drifts = abilities.drifts};
}

Drive drive_of(const View& view, SeatId seat, const Ships& ships, const StarView& target) {
    Drive drive = drive_of(view, seat, ships);
    // An old sighting may still show a star as the seat's own.
    drive.homeward = seat == view.seat ? view.empire.holdings.contains(target.id) : target.owner == seat;
    return drive;
}

Turn arrival_turn(const View& view, const Orders& orders, const Move& move) {
    const auto casts = move.delay == 0 ? std::span(orders.odyssey.casts) : std::span<const Cast>{};
    Drive drive = drive_of(view, *view.seat, move.ships, view.stars[move.to]);
    // A launch that waits leaves with this turn's research done.
    if (move.delay > 0 && !orders.frontier.research.empty()) {
        const auto& own = view[*view.seat];
        const Research research = research_under(own.research, orders.frontier);
        const Length speed = abilities_at(*view.rules, own.level, research, own.lore).speed;
        drive.speed = speed_of(roster_of(view, view.seat), move.ships, speed);
    }
    const int turns = flight_turns(*view.rules, view.space, casts, move, view.stars[move.from].position,
                                   view.stars[move.to].position, drive);
    return view.turn + move.delay + turns - 1;
}

Force force_of(const View& view, SeatId seat, const Ships& ships) {
    const int to_hit = abilities_of(view, seat).to_hit;
    Force force = plain_force(ships, to_hit);
    if (view.rules->relics.enabled) {
        for (const StarView& star : view.stars) {
            if (star.owner == seat) add_relic(view.rules->relics, star.body.relic, to_hit, force);
        }
    }
    add_perks(Perks(*view.rules, view[seat].lore), force);
    if (view.rules->designs.enabled) force.own = roster_of(view, seat).own();
    return force;
}

Force defence_of(const View& view, const StarView& star) {
    const Ruleset& rules = *view.rules;
    if (!star.owner) return neutral_defence(rules, star.body);
    Force force = force_of(view, *star.owner, star.garrisoned ? star.ships + rules.garrison_ships : star.ships);
    force.ships[rules.defences.fortress] += star.fortresses;
    add_defence_perks(Perks(rules, view[*star.owner].lore), star.body, star.ward, view.turn, force);
    if (const Holding* holding = view.empire.holdings.find(star.id)) force.minefields = holding->minefields;
    return force;
}

}  // namespace brawl
