#include "shared/ai/model/imagine.hpp"

#include <algorithm>
#include <cmath>

#include "shared/ai/odyssey/terrain.hpp"
#include "shared/game/frontier/diplomacy.hpp"
#include "shared/game/production.hpp"

namespace brawl::ai {
namespace {

/// Ships seldom stay where they were built, so a sighting stops growing after this many turns, and is half forgotten.
constexpr int sighting_life = 6;

Power imagine_power(const View& view, SeatId seat) {
    const Ruleset& rules = *view.rules;
    const Abilities abilities = abilities_of(view, seat);
    const int level = view[seat].level;
    const int next_level = std::min(level + 1, static_cast<int>(rules.levels.size()) - 1);
    // Garrisons guard at once, so a rival without them can still have them by the time a fleet arrives.
    Power power{.arms = force_of(view, seat, {}),
                .speed = abilities.speed,
                .range = abilities.range,
                .garrison = rules.garrison_ships,
                .stars = view[seat].stars,
                .level = level,
                .experience = std::max(rules.levels[level].points,
                                       (rules.levels[level].points + rules.levels[next_level].points) / 2 - 1)};
    power.gold = static_cast<float>(rules.defences[Defence::minefield].cost);
    for (std::size_t other = 0; other < view.seats.size(); ++other) {
        const PactLevel pact = pact_between(view, seat, static_cast<SeatId>(other));
        const Pact* written = find_pact(view.pacts, seat, static_cast<SeatId>(other));
        // Notice is the time to man the border.
        if (written != nullptr && written->ends != 0) continue;
        if (pact != PactLevel::none) power.friends |= bit(static_cast<Side>(other));
        if (pact == PactLevel::alliance) power.allies |= bit(static_cast<Side>(other));
    }
    return power;
}

float terraforming_due(const View& view) {
    if (view.rules->research.enabled) return 0;
    const int level = abilities_of(view, *view.seat).terraforming;
    Points due = -view.empire.terraforming_fund;
    for (const Holding& holding : view.empire.holdings) {
        const StarBody& body = view.stars[holding.id].body;
        if (body.job != Job::well && body.colour != Colour::yellow && body.terraformed < level)
            due += terraforming_cost(*view.rules, body);
    }
    return static_cast<float>(std::max(Points{0}, due)) / one_point;
}

void imagine_powers(const View& view, Board& board) {
    const Ruleset& rules = *view.rules;
    board.powers.resize(neutral + 1);
    board.powers[neutral] = {.arms = plain_force({}, rules.neutral_to_hit), .garrison = rules.neutral_ships};
    for (Side side = 0; side < board.setting->seats; ++side) {
        board.powers[side] = imagine_power(view, static_cast<SeatId>(side));
    }
    for (const StarView& star : view.stars) {
        if (!star.owner || !star.garrisoned) continue;
        Power& power = board.powers[side_of(star.owner)];
        power.has_garrisons = true;
        power.debt = static_cast<float>(power.stars * rules.garrison_cost) / 2;
    }
    Power& own = board.powers[side_of(view.seat)];
    own.has_garrisons = view.empire.garrisons;
    own.experience = view.empire.experience;
    own.debt = static_cast<float>(view.empire.debt) / one_point + terraforming_due(view);
    own.gold = static_cast<float>(view.empire.gold) / one_point;
    own.tons = static_cast<float>(view.empire.ore) / one_ton;
}

void imagine_posts(const View& view, Board& board) {
    const Setting& setting = *board.setting;
    board.posts.resize(setting.chart.size());
    for (Node node = 0; node < setting.chart.size(); ++node) {
        const StarView& star = setting.chart[node];
        // An old sighting, an ally's for one, may still show a star as the seat's own.
        const bool lost = star.owner == view.seat && !view.empire.holdings.contains(star.id);
        if (!star.owner || lost || view[*star.owner].out) continue;
        Post& post = board.posts[node];
        post.owner = side_of(star.owner);
        post.ships = star.ships;
        post.fortresses = star.fortresses;
        post.spent_for = bit(post.owner);
        post.stock = setting.catalogue.ton_worth() / 2;
        board.extend_reach(node);
        if (const Holding* holding = view.empire.holdings.find(star.id)) {
            post.minefields = holding->minefields;
            post.stock = static_cast<float>(holding->attack_stock + holding->defence_stock) / one_point;
        } else if (const int age = view.turn - star.seen; age > 0) {
            if (age > sighting_life) post.ships = scaled(post.ships, 0.5F);
            const float built = board.building_rate(node) * static_cast<float>(std::min(age, sighting_life));
            post.ships += board.catalogue(post.owner).bought_with(built, true);
        }
    }
}

/// Counts the defences that will be ready before any fleet now in flight comes.
void imagine_constructions(const View& view, Board& board) {
    for (const auto& [build, ready] : view.empire.constructions) {
        if (build.kind == Defence::sentry || !view.empire.holdings.contains(build.star)) continue;
        const Node node = board.setting->chart.node_of(build.star);
        Post& post = board.posts[node];
        const bool too_late = std::ranges::any_of(board.flights_to(node), [&](const Flight& flight) {
            return flight.owner != post.owner && view.turn + flight.eta <= ready;
        });
        if (!too_late) ++(build.kind == Defence::minefield ? post.minefields : post.fortresses);
    }
}

/// The nearest known star that lies dead ahead of a fleet.
std::optional<Node> star_ahead(const Chart& chart, const Space& space, const FleetView& fleet) {
    const bool in_veil = space.in_veil(fleet.position);
    constexpr std::int64_t tolerance = one_square / 8;
    std::optional<Node> nearest;
    std::int64_t least_ahead = std::numeric_limits<std::int64_t>::max();
    for (Node node = 0; node < chart.size(); ++node) {
        const auto place = in_veil ? space.veil_place_of(chart[node].position) : chart[node].position;
        if (!place || (!in_veil && chart[node].body.job == Job::well)) continue;
        const std::int64_t dx = place->x - fleet.position.x;
        const std::int64_t dy = place->y - fleet.position.y;
        if (std::abs(dx * fleet.heading.y - dy * fleet.heading.x) > tolerance * one_square) continue;
        const std::int64_t ahead = dx * fleet.heading.x + dy * fleet.heading.y;
        if (ahead <= 0 || ahead >= least_ahead) continue;
        nearest = node;
        least_ahead = ahead;
    }
    return nearest;
}

void imagine_flights(const View& view, Board& board) {
    const Chart& chart = board.setting->chart;
    board.flights.reserve(view.fleets.size());
    for (const FleetView& fleet : view.fleets) {
        const Side owner = side_of(fleet.owner);
        if (fleet.target) {
            if (view.stars.contains(*fleet.target)) {
                board.flights.push_back(
                    {chart.node_of(*fleet.target), fleet.arrival - view.turn + 1, owner, fleet.ships});
            }
        } else if (const auto node = star_ahead(chart, view.space, fleet);
                   node && !is_allied(view, chart[*node].owner)) {
            const Course course(*view.rules, view.space, fleet.position, chart[*node].position);
            const int eta = flight_turns(course.length(), board.speed(owner, fleet.ships), 1);
            board.flights.push_back({*node, eta, owner, fleet.ships});
        }
    }
    board.index_flights();
}

/// Lanes only guess at range. The seat's own must be exact, and every target in it needs a lane from one of its stars.
void settle_own_reach(const View& view, Chart& chart, Board& board) {
    const Side me = side_of(view.seat);
    const Abilities abilities = abilities_of(view, *view.seat);
    const std::vector<Point> bases = bases_of_range(view);
    const auto is_reached = [&](Point place) {
        return std::ranges::any_of(bases,
                                   [&](Point base) { return reaches(view.space, base, place, abilities.range); });
    };
    for (Node node = 0; node < chart.size(); ++node) {
        Post& post = board.posts[node];
        if (post.owner == me) continue;
        const bool may_be_near =
            view.is_live(chart[node]) || abilities.range > abilities.scan || !view.space.gates.empty();
        post.reached_by &= ~bit(me);
        if (!may_be_near || !is_hostile(view, chart[node].owner) || !is_reached(chart[node].position)) continue;

        post.reached_by |= bit(me);
        const auto from_own_star = [&](const Lane& lane) { return board.posts[lane.to].owner == me; };
        if (std::ranges::any_of(chart.lanes(node), from_own_star)) continue;
        const auto base = std::ranges::min_element(view.empire.holdings, {}, [&](const Holding& holding) {
            return chart.remoteness(chart.node_of(holding.id), node);
        });
        chart.link(chart.node_of(base->id), node);
    }
}

}  // namespace

Board imagine(const View& view, Setting& setting) {
    Board board{.setting = &setting};
    imagine_powers(view, board);
    imagine_terrain(view, setting, board);
    imagine_posts(view, board);
    imagine_flights(view, board);
    imagine_constructions(view, board);
    settle_own_reach(view, setting.chart, board);
    return board;
}

}  // namespace brawl::ai
