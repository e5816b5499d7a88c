#include <algorithm>

#include "server/engine/frontier/steps.hpp"
#include "server/engine/odyssey/steps.hpp"
#include "server/engine/steps/steps.hpp"

namespace brawl::engine {
namespace {

/// Seats that win or lose together.
struct Side {
    SeatSet seats;
    int stars = 0;
};

void eliminate(GameState& game) {
    for (const SeatId id : seat_ids(game)) {
        Seat& seat = game[id];
        if (!seat.out && seat.empire.holdings.empty() &&
            std::ranges::find(game.fleets, id, &Fleet::owner) == game.fleets.end()) {
            seat.out = true;
            game.report.events.push_back({EventKind::seat_out, id});
        }
        if (seat.out) {
            dissolve_pacts(game, id);
            dismantle_sentries(game, id);
        }
    }
}

std::vector<Side> sides_still_in(const GameState& game) {
    std::vector<Side> sides;
    sides.reserve(game.seats.size());
    for (const SeatId seat : seat_ids(game)) {
        if (game[seat].out) continue;
        auto side = std::ranges::find_if(sides, [&](const Side& known) { return known.seats.contains(seat); });
        if (side == sides.end()) side = sides.insert(side, {allies_of(game, seat)});
        side->stars += game[seat].empire.holdings.size();
    }
    return sides;
}

/// The most stars, then the most production; no one if that is a tie.
SeatSet leaders(const GameState& game, const std::vector<Side>& sides) {
    const auto rank = [&](const Side& side) {
        Points production = 0;
        for (const SeatId seat : seat_ids(game)) {
            if (side.seats.contains(seat)) production += strength_of(game, seat).production;
        }
        return std::pair(side.stars, production);
    };
    const Side best = std::ranges::max(sides, {}, rank);
    return std::ranges::count(sides, rank(best), rank) == 1 ? best.seats : SeatSet{};
}

}  // namespace

void accept_resignations(GameState& game, std::span<const Orders> orders) {
    for (const SeatId seat : seat_ids(game)) {
        if (!orders[index(seat)].resign) continue;
        while (!game[seat].empire.holdings.empty()) {
            const StarId star = (game[seat].empire.holdings.end() - 1)->id;
            set_owner(game, star, std::nullopt);
            record_sighting(game, seat, star);
        }
        std::erase_if(game.fleets, [&](const Fleet& fleet) { return fleet.owner == seat; });
        game.report.events.push_back({EventKind::seat_resigned, seat});
        game[seat].out = true;
    }
}

void decide_outcome(GameState& game) {
    eliminate(game);
    const std::vector<Side> sides = sides_still_in(game);
    const Side largest = sides.empty() ? Side{} : std::ranges::max(sides, {}, &Side::stars);
    const SeatSet beacon_winners = count_beacons(game);
    const bool conceded = settle_concession(game);
    if (largest.stars >= stars_to_win(*game.rules, game.star_count(), count_sides(game.seats))) {
        game.outcome = {Ending::conquest, largest.seats, game.turn};
    } else if (!beacon_winners.empty()) {
        game.outcome = {Ending::beacons, beacon_winners, game.turn};
    } else if (sides.size() <= 1) {
        game.outcome = {Ending::last_standing, largest.seats, game.turn};
    } else if (conceded) {
        game.outcome = {Ending::concession, game.concession.leaders, game.turn};
    } else if (game.turn >= game.rules->turn_limit) {
        game.outcome = {Ending::turn_limit, leaders(game, sides), game.turn};
    }
    if (game.rules->goal.enabled) game.outcome = judge_goal(game, game.outcome);
}

}  // namespace brawl::engine
