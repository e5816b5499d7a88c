#include <fmt/format.h>

#include "proto/game.pb.h"
#include "server/engine/turn.hpp"
#include "server/engine/views.hpp"
#include "server/record/replay_writer.hpp"
#include "server/record/state_codec.hpp"
#include "server/record/verify.hpp"
#include "shared/ai/bot.hpp"
#include "shared/game/forecast.hpp"
#include "shared/game/odyssey/perks.hpp"
#include "shared/game/order_check.hpp"
#include "shared/game/ruleset_file.hpp"
#include "shared/wire/game_codec.hpp"
#include "tests/scenarios/random_play.hpp"
#include "tests/server/odyssey/fixtures.hpp"
#include "tests/support/property.hpp"

namespace brawl::test {
namespace {

/// Any of both rulesets' systems, with quick discoveries. Nothing if the file is refused.
Result<RulesetPtr> random_mix(Dice& dice) {
    std::string text =
        "extends = 'odyssey'\nvictory.turn_limit = 45\nbeacons.first_turn = 20\ndiscoveries.points_a_turn = 9\n";
    for (const char* system : {"shapes", "guards", "finds", "guardians", "nebulae", "peoples", "discoveries", "designs",
                               "veil", "spells", "beacons", "relays", "few_sides"}) {
        text += fmt::format("{}.enabled = {}\n", system, dice.below(6) > 0);
    }
    for (const char* system :
         {"treasury", "market", "defences", "investment", "relics", "research", "retreat", "pacts"}) {
        text += fmt::format("{}.enabled = {}\n", system, dice.below(3) < (system[0] == 't' ? 3 : 1));
    }
    return parse_ruleset(text);
}

/// Bots of every level play some seats, so that much happens, and random orders the rest.
std::vector<Orders> mixed_orders(const engine::GameState& game, Dice& dice) {
    std::vector<Orders> orders;
    for (const SeatId seat : seat_ids(game)) {
        const View view = view_for(game, seat);
        std::string memory;
        const char* level = std::array{
            "captain", "captain", "ensign", "classic", "captain", "admiral"}[(index(seat) + game.turn / 20) % 6];
        orders.push_back(ai::think({level}, view, 1, memory));
        const auto legal = check_orders(view, orders.back());
        RC_ASSERT((legal ? "" : legal.error()) == "");
        if (dice.below(4) == 0) orders.back() = random_orders(view, dice);
        orders.back().resign = false;
    }
    return orders;
}

TEST_CASE("any mix of systems is refused with its cause, or plays, saves, shows and replays") {
    int played = 0;
    check_property(24, [&](std::uint32_t seed) {
        Dice dice(seed);
        const auto rules = random_mix(dice);
        if (!rules) return RC_ASSERT(rules.error().contains("needs"));
        ++played;
        RC_ASSERT(to_toml(*parse_ruleset(to_toml(**rules)).value()) == to_toml(**rules));
        engine::GameState game = seeded_game(*rules, dice.between(2, 5), seed);
        const record::Foundation foundation = record::decode_foundation(record::encode_foundation(game)).value();
        RC_ASSERT(foundation.galaxy->space() == game.galaxy->space());
        record::ReplayWriter writer(game, "Mix", std::vector<std::string>(game.seats.size(), "Someone"));
        while (!game.outcome) {
            const std::vector<Orders> orders = mixed_orders(game, dice);
            const SeatId seat = seat_ids(game)[game.turn % game.seat_count()];
            forecast(view_for(game, seat), orders[index(seat)]);
            resolve_turn(game, orders);
            writer.add_turn(orders, game);
            for (const View& view : {view_for(game, seat), game.turn % 4 == 0 ? full_view(game) : public_view(game)}) {
                v1::View message;
                wire::encode(view, message);
                const auto decoded = wire::decode(message, game.rules);
                RC_ASSERT((decoded ? "" : decoded.error()) == "");
                RC_ASSERT(*decoded == view);
            }
            v1::Orders message;
            wire::encode(orders[index(seat)], message);
            RC_ASSERT(wire::decode(message).value().odyssey == orders[index(seat)].odyssey);
            RC_ASSERT(
                record::decode_state(record::encode_state(game), {game.rules, game.galaxy, game.dice_key}).value() ==
                game);
        }
        if (played % 3 == 0) RC_ASSERT(record::verify(wire::Replay::open(writer.finish()).value()).fault == "");
    });
    CHECK(played >= 10);
}

bool holds_type(const Ships& ships, const Ruleset& rules, std::size_t design) {
    return ships[rules.ships.size() + design] > 0;
}

/// Changes what is secret from the viewer. `seen` has, by seat, the designs of which it has been shown a ship.
engine::GameState with_other_secrets(engine::GameState game, SeatId viewer,
                                     const std::vector<std::set<std::size_t>>& seen) {
    const Ruleset& rules = *game.rules;
    for (const SeatId seat : seat_ids(game)) {
        if (seat == viewer) continue;
        OdysseyEmpire& empire = game[seat].empire.odyssey;
        empire = {.lore = public_part(rules, empire.lore), .designs = empire.designs, .aether = 99};
        for (std::size_t number = 0; number < empire.designs.size(); ++number) {
            if (seen[index(seat)].contains(number)) continue;
            empire.designs[number] = design_of(rules, {.name = "Secret", .modules = {card_called(rules, "gun")}});
        }
        game[seat].designs_seen = 0;
    }
    const bool foresees = Perks(rules, game[viewer].empire.odyssey.lore)[Effect::foresight] > 0;
    std::erase_if(game.fleets, [&](const engine::Fleet& fleet) {
        const Point place = position_of(game, fleet, game.turn);
        const bool arrives = fleet.arrival == game.turn;
        const bool hidden = (fleet.cloak && !arrives) || game.galaxy->space().in_nebula(place);
        const bool warned = game.owners[index(fleet.target)] == viewer && (arrives || !fleet.unannounced);
        return fleet.owner != viewer && hidden && !warned && !foresees;
    });
    for (engine::Fleet& fleet : game.fleets) {
        const bool course_known = fleet.owner == viewer || foresees || game.owners[index(fleet.target)] == viewer;
        if (fleet.cloak && !course_known) fleet.cloak = 1;
    }
    std::erase_if(game.report.events, [&](const Event& event) {
        return event.seat != viewer && event.kind >= EventKind::card_kept && event.kind < EventKind::beacons_held;
    });
    return game;
}

TEST_CASE("a view holds no rival's cards, aether or unseen designs, and no hidden fleet") {
    int designs_kept_secret = 0;
    std::size_t fleets_hidden = 0;
    check_property(6, [&](std::uint32_t seed) {
        Dice dice(seed);
        engine::GameState game = seeded_game(
            rules_from("extends = 'odyssey'\ndiscoveries.points_a_turn = 9\nvictory.turn_limit = 40"), 4, seed);
        std::vector<std::set<std::size_t>> seen(4);
        while (!game.outcome) {
            resolve_turn(game, mixed_orders(game, dice));
            const View view = view_for(game, blue);
            const auto note = [&](std::optional<SeatId> owner, const Ships& ships) {
                for (std::size_t design = 0; owner && design < max_own_types; ++design) {
                    if (holds_type(ships, *game.rules, design)) seen[index(*owner)].insert(design);
                }
            };
            for (const StarView& star : view.stars) note(star.owner, star.ships);
            for (const FleetView& fleet : view.fleets) note(fleet.owner, fleet.ships);
            for (const BattleReport& report : view.report.battles) {
                note(report.attacker, report.battle.attacker.ships);
                note(report.defender, report.battle.defender.ships);
                for (const auto& [owner, force] : {std::pair(std::optional(report.attacker), report.battle.attacker),
                                                   {report.defender, report.battle.defender}}) {
                    for (std::size_t design = 0; owner && design < max_own_types; ++design) {
                        RC_ASSERT(force.own[design].hits == 0 || seen[index(*owner)].contains(design));
                    }
                }
            }
            for (const SeatId seat : seat_ids(game).subspan(1)) {
                for (const std::size_t design : seen[index(seat)]) RC_ASSERT(view[seat].designs.at(design).has_value());
                designs_kept_secret += game[seat].empire.odyssey.designs.size() > seen[index(seat)].size() ? 1 : 0;
            }
            const engine::GameState other = with_other_secrets(game, blue, seen);
            fleets_hidden += game.fleets.size() - other.fleets.size();
            RC_ASSERT(view_for(other, blue) == view);
        }
    });
    CHECK(designs_kept_secret > 20);
    CHECK(fleets_hidden > 20);
}

}  // namespace
}  // namespace brawl::test
