#include "server/tools/arena/trace.hpp"

#include <fmt/format.h>

#include "server/engine/views.hpp"
#include "shared/game/odyssey/designs.hpp"

namespace brawl::sim {
namespace {

std::string trace_star(const engine::GameState& game, StarId star) {
    const Point place = game.galaxy->position(star);
    return fmt::format("{} {},{}", colour_names[index(game.bodies[index(star)].colour)], place.x / one_square,
                       place.y / one_square);
}

std::string trace_owner(std::optional<SeatId> owner) {
    return owner ? fmt::format("seat {}", index(*owner)) : "neutral";
}

std::string trace_battle(const engine::GameState& game, const BattleReport& report) {
    constexpr std::array results{"held", "captured", "retreated"};
    const Battle& battle = report.battle;

    return fmt::format("  battle at {}: {} ({}) on {} ({}): {}, {} left\n", trace_star(game, report.star),
                       trace_owner(report.attacker), describe(roster_of(game, report.attacker), battle.attacker.ships),
                       trace_owner(report.defender), describe(roster_of(game, report.defender), battle.defender.ships),
                       results[index(battle.result)], (battle.attackers_left + battle.defenders_left).total());
}

std::string trace_seat(const engine::GameState& game, SeatId id, const Orders& orders) {
    const engine::Seat& seat = game[id];
    const Empire& empire = seat.empire;
    std::string text =
        fmt::format("  {}: {} stars, {} ships, level {}, debt {}, ore {}, gold {}{}\n", trace_owner(id),
                    empire.holdings.size(), engine::strength_of(game, id).ships, seat.level, empire.debt / one_point,
                    empire.ore / one_ton, empire.gold / one_point, orders.buy_garrisons ? ", buys garrisons" : "");
    const View view = engine::view_for(game, id);
    for (const Move& move : orders.moves) {
        text += fmt::format("    {} sends {} from {} to {} ({}), due {}\n", trace_owner(id),
                            describe(roster_of(game, id), move.ships), trace_star(game, move.from),
                            trace_star(game, move.to), trace_owner(game.owners[index(move.to)]),
                            arrival_turn(view, orders, move));
    }
    const DiscoveryRules& cards = game.rules->discoveries;
    if (orders.odyssey.keep) text += fmt::format("    {} keeps {}\n", trace_owner(id), cards[*orders.odyssey.keep].key);
    for (const DesignOrder& order : orders.odyssey.designs) {
        const ShipType ship = design_of(*game.rules, order.blueprint).type;
        text += fmt::format(
            "    {} designs the {}: {} attack dice, {} before the first round, {} defence dice, {} hits, cost {}\n",
            trace_owner(id), ship.name, ship.attack_dice, ship.opening_dice, ship.defence_dice, ship.hits, ship.cost);
    }
    for (const Cast& cast : orders.odyssey.casts) {
        text +=
            fmt::format("    {} casts {} on {}\n", trace_owner(id), cards[cast.card].key, trace_star(game, cast.star));
    }
    for (const Proposal& proposal : orders.frontier.proposals) {
        text += fmt::format("    {} proposes {} to {}\n", trace_owner(id), pact_names[index(proposal.level)],
                            trace_owner(proposal.to));
    }
    return text;
}

}  // namespace

std::string trace_turn(const engine::GameState& game, std::span<const Orders> orders) {
    std::string text;
    for (const BattleReport& report : game.report.battles) text += trace_battle(game, report);
    text += fmt::format("Turn {}\n", game.turn);
    for (std::size_t seat = 0; seat < orders.size(); ++seat) {
        text += trace_seat(game, static_cast<SeatId>(seat), orders[seat]);
    }
    return text;
}

}  // namespace brawl::sim
