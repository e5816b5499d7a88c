#include <algorithm>

#include "server/engine/frontier/steps.hpp"

namespace brawl::engine {
namespace {

bool passes_within(Point from, Point to, Point place, Length limit) {
    const std::int64_t dx = to.x - from.x;
    const std::int64_t dy = to.y - from.y;
    const std::int64_t length = std::max<std::int64_t>(1, dx * dx + dy * dy);
    const std::int64_t done = std::clamp<std::int64_t>((place.x - from.x) * dx + (place.y - from.y) * dy, 0, length);
    const Point nearest{from.x + static_cast<Length>(dx * done / length),
                        from.y + static_cast<Length>(dy * done / length)};
    return within(nearest, place, limit);
}

/// Removes each sentry that `attackers_of(sentry)` names any seat for, and tells both sides.
template <class Attackers>
void destroy_sentries(GameState& game, Attackers attackers_of) {
    std::erase_if(game.sentries, [&](const Sentry& sentry) {
        const SeatSet attackers = attackers_of(sentry.view);
        bool destroyed = false;
        for (const SeatId seat : seat_ids(game)) {
            if (!attackers.contains(seat) || pact_between(game, seat, sentry.view.owner) != PactLevel::none) continue;
            game.report.events.push_back({EventKind::sentry_destroyed, seat, {}, sentry.view.owner});
            game.report.events.push_back({EventKind::sentry_lost, sentry.view.owner, {}, seat});
            destroyed = true;
        }
        return destroyed;
    });
}

}  // namespace

void place_sentry(GameState& game, SeatId seat, Point place) {
    const auto own = std::ranges::count(game.sentries, seat, [](const Sentry& sentry) { return sentry.view.owner; });
    const SentryId id{keyed_hash(game.dice_key, {index(DiceUse::sentry_id), static_cast<std::uint64_t>(game.turn),
                                                 index(seat), static_cast<std::uint64_t>(own)})};
    // Kept by id, so that their order does not tell which is older.
    const auto later = std::ranges::find_if(game.sentries, [&](const Sentry& other) { return other.view.id > id; });
    game.sentries.insert(later, {{id, seat, place}});
}

void strike_sentries(GameState& game, std::span<const Orders> orders) {
    destroy_sentries(game, [&](const SentryView& sentry) {
        SeatSet strikers;
        for (const SeatId seat : seat_ids(game)) {
            const auto& strikes = orders[index(seat)].frontier.strikes;
            const bool ordered = std::ranges::find(strikes, sentry.id) != strikes.end();
            // A pact sealed this turn calls the strike off.
            if (!ordered || pact_between(game, seat, sentry.owner) != PactLevel::none) continue;
            game[seat].empire.gold -= game.rules->defences.strike_cost * one_point;
            strikers.add(seat);
        }
        return strikers;
    });
}

void ram_sentries(GameState& game) {
    if (game.sentries.empty()) return;
    constexpr Point nowhere{-1000 * one_square, 0};
    std::vector<std::pair<Point, Point>> legs;
    legs.reserve(game.fleets.size());
    for (const Fleet& fleet : game.fleets) {
        const Point from = position_of(game, fleet, game.turn);
        const Point to = position_of(game, fleet, game.turn + 1);
        // A fleet that crosses into or out of the Veil does not fly the line between the two places.
        const Space& space = game.galaxy->space();
        legs.emplace_back(space.in_veil(from) ? to : from, space.in_veil(to) ? from : to);
        if (space.in_veil(from) && space.in_veil(to)) legs.back() = {nowhere, nowhere};
    }
    const Length limit = game.rules->defences.sentry_rammed_within * one_square;
    destroy_sentries(game, [&](const SentryView& sentry) {
        SeatSet rammers;
        for (std::size_t fleet = 0; fleet < legs.size(); ++fleet) {
            const SeatId owner = game.fleets[fleet].owner;
            if (owner != sentry.owner && passes_within(legs[fleet].first, legs[fleet].second, sentry.place, limit)) {
                rammers.add(owner);
            }
        }
        return rammers;
    });
}

void find_sentries(GameState& game) {
    if (game.sentries.empty()) return;
    const Length limit = game.rules->defences.sentry_found_within * one_square;
    const auto look_from = [&](Point place, SeatId seat) {
        if (game.galaxy->space().in_veil(place)) return;
        for (Sentry& sentry : game.sentries) {
            if (within(place, sentry.view.place, limit)) sentry.found_by.add(seat);
        }
    };
    for (const SeatId seat : seat_ids(game)) {
        for (const Holding& holding : game[seat].empire.holdings) look_from(game.galaxy->position(holding.id), seat);
    }
    for (const Fleet& fleet : game.fleets) look_from(position_of(game, fleet, game.turn), fleet.owner);
}

void dismantle_sentries(GameState& game, SeatId seat) {
    game[seat].empire.constructions.clear();
    std::erase_if(game.sentries, [&](const Sentry& sentry) { return sentry.view.owner == seat; });
}

}  // namespace brawl::engine
