#include "server/engine/turn.hpp"
#include "shared/game/order_check.hpp"
#include "shared/game/production.hpp"
#include "tests/scenarios/random_play.hpp"
#include "tests/support/property.hpp"

namespace brawl::test {
namespace {

using engine::GameState;

Ships all_ships(const GameState& game, SeatId seat) {
    Ships total;
    for (const Holding& holding : game[seat].empire.holdings) total += holding.ships();
    for (const engine::Fleet& fleet : game.fleets) {
        if (fleet.owner == seat) total += fleet.ships;
    }
    return total;
}

Ships ships_lost(const GameState& game, SeatId seat) {
    const Ships garrison = game[seat].empire.garrisons ? game.rules->garrison_ships : Ships{};
    Ships lost;
    for (const BattleReport& report : game.report.battles) {
        if (report.attacker == seat) lost += report.battle.attacker.ships - report.battle.attackers_left;
        if (report.defender != seat) continue;
        const Ships dead = report.battle.defender.ships - report.battle.defenders_left;
        lost += dead - dead.capped(garrison);
    }
    if (game.rules->defences.enabled) lost[game.rules->defences.fortress] = 0;
    return lost;
}

/// The ships that the seat builds in this turn: what it has after the same turn with every battle put off.
Ships ships_built(GameState game, std::span<const Orders> orders, SeatId seat) {
    std::vector<Orders> peaceful(orders.begin(), orders.end());
    for (Orders& list : peaceful) list.moves.clear();
    for (engine::Fleet& fleet : game.fleets) ++fleet.arrival;
    for (engine::Seat& other : game.seats) {
        for (StandingOrder& order : other.empire.standing) ++order.launch;
    }
    const Ships before = all_ships(game, seat);
    resolve_turn(game, peaceful);
    Ships built = all_ships(game, seat) - before;
    for (const Scrap& scrap : orders[index(seat)].frontier.scraps) built += scrap.ships;
    return built;
}

Points stocks_of(const Empire& empire) {
    Points stocks = 0;
    for (const Holding& holding : empire.holdings) stocks += holding.attack_stock + holding.defence_stock;
    return stocks;
}

void require_sound(const GameState& game) {
    for (const SeatId seat : seat_ids(game)) {
        const Empire& empire = game[seat].empire;
        RC_ASSERT(std::min({empire.ore, empire.debt, empire.gold, empire.terraforming_fund}) >= 0);
        RC_ASSERT(std::ranges::count(game.owners, seat) == empire.holdings.size());
        const View view = view_for(game, seat);
        for (const Holding& holding : empire.holdings) {
            RC_ASSERT(holding.idle.covers({}) && holding.defending.covers({}));
            RC_ASSERT(free_ships(view, {}, holding.id).covers({}));
        }
    }
    for (const engine::Fleet& fleet : game.fleets) RC_ASSERT(fleet.ships.total() > 0 && fleet.arrival >= game.turn);
}

/// The same game with every seat one number higher, and the last one first.
GameState renumbered(GameState game) {
    const auto next = [&](SeatId& seat) { seat = static_cast<SeatId>((index(seat) + 1) % game.seats.size()); };
    std::ranges::rotate(game.seats, game.seats.end() - 1);
    for (auto& owner : game.owners) {
        if (owner) next(*owner);
    }
    for (engine::Fleet& fleet : game.fleets) next(fleet.owner);
    for (engine::Seat& seat : game.seats) {
        for (Sighting& sighting : seat.sightings) {
            if (sighting.owner) next(*sighting.owner);
        }
    }
    return game;
}

}  // namespace

TEST_CASE("ships come only from shipyards and go only in battles and scrapping") {
    int battles = 0;
    check_property(12, [&](std::uint32_t seed) {
        GameState game = random_game(seed);
        Dice dice(seed);
        play_randomly(game, 90, dice,
                      [&](const GameState& before, std::span<const Orders> orders, const GameState& after) {
                          require_sound(after);
                          battles += std::ssize(after.report.battles);
                          for (const SeatId seat : seat_ids(before)) {
                              // With no star to go back to, a fleet that turns back disbands.
                              if (after[seat].empire.holdings.empty()) continue;
                              Ships expected =
                                  all_ships(before, seat) + ships_built(before, orders, seat) - ships_lost(after, seat);
                              for (const Scrap& scrap : orders[index(seat)].frontier.scraps) expected -= scrap.ships;
                              RC_ASSERT(all_ships(after, seat) == expected);
                          }
                      });
    });
    CHECK(battles > 500);
}

TEST_CASE("every point of output and every part of a ton is accounted for") {
    check_property(12, [](std::uint32_t seed) {
        GameState game = random_game(seed);
        Dice dice(seed);
        play_randomly(game, 90, dice, [](const GameState& before, std::span<const Orders> orders, const GameState&) {
            const Ruleset& rules = *before.rules;
            for (const SeatId seat : seat_ids(before)) {
                Empire empire = before[seat].empire;
                apply_settings(rules, empire, orders[index(seat)]);
                RC_ASSERT(stocks_of(empire) == stocks_of(before[seat].empire));

                const Empire start = empire;
                std::vector<StarBody> bodies = before.bodies;
                const Ledger ledger = produce(rules, abilities_of(before, seat).terraforming, empire, bodies);
                Points spent = cost_of(Roster(rules), ledger.built) * one_point;
                for (const Holding& holding : empire.holdings) {
                    for (StarBody body = before.bodies[index(holding.id)];
                         body.terraformed < bodies[index(holding.id)].terraformed; ++body.terraformed) {
                        spent += terraforming_cost(rules, body);
                    }
                }
                const Points saved =
                    stocks_of(empire) - stocks_of(start) + empire.terraforming_fund - start.terraforming_fund;
                RC_ASSERT(ledger.output == spent + saved + start.debt - empire.debt + ledger.minted + ledger.unused);
                RC_ASSERT(empire.ore == start.ore + ledger.ore_dug - (ledger.built[2] + ledger.built[3]) * one_ton);
            }
        });
    });
}

TEST_CASE("no step favours a seat for its number, or for when its fleets were launched") {
    check_property(12, [](std::uint32_t seed) {
        GameState game = seeded_game(rules_from("extends = 'blitz'\nships.wasp.cost = 100"), 4, seed);
        Dice dice(seed);
        play_randomly(game, 60, dice,
                      [&](const GameState& before, std::span<const Orders> orders, const GameState& after) {
                          // Where several seats attack one star, the lot is drawn among their numbers.
                          const auto& battles = after.report.battles;
                          if (std::ranges::adjacent_find(battles, {}, &BattleReport::star) != battles.end()) return;
                          GameState other = renumbered(before);
                          dice.shuffle(other.fleets);
                          std::vector<Orders> moved(orders.begin(), orders.end());
                          std::ranges::rotate(moved, moved.end() - 1);
                          resolve_turn(other, moved);
                          RC_ASSERT(other.seats == renumbered(after).seats);
                      });
    });
}

TEST_CASE("any order list is either refused with a reason or resolves") {
    int accepted = 0;
    int refused = 0;
    check_property(20, [&](std::uint32_t seed) {
        GameState game = random_game(seed);
        Dice dice(seed);
        play_randomly(game, dice.between(5, 60), dice);
        const View view = view_for(game, blue);
        for (int attempt = 0; attempt < 300 && !game.outcome; ++attempt) {
            std::vector<Orders> orders(game.seats.size());
            for (int count = dice.between(1, 3); count > 0; --count) add_random_order(view, orders[0], dice);
            if (const auto legal = check_orders(view, orders[0]); !legal) {
                RC_ASSERT(!legal.error().empty());
                ++refused;
                continue;
            }
            GameState next = game;
            resolve_turn(next, orders);
            require_sound(next);
            ++accepted;
        }
    });
    CHECK(accepted > 300);
    CHECK(refused > 300);
}

}  // namespace brawl::test
