#include "server/engine/frontier/steps.hpp"

namespace brawl::engine {

void order_defences(GameState& game, std::span<const Orders> orders) {
    const DefenceRules& rules = game.rules->defences;
    if (!rules.enabled) return;
    for (const SeatId seat : seat_ids(game)) {
        Empire& empire = game[seat].empire;
        for (const Build& build : orders[index(seat)].frontier.builds) {
            empire.gold -= rules[build.kind].cost * one_point;
            // Only the field that this kind uses was checked.
            const Build kept = build.kind == Defence::sentry ? Build{.kind = build.kind, .place = build.place}
                                                             : Build{.kind = build.kind, .star = build.star};
            empire.constructions.push_back({kept, rules.ready_turn(build.kind, game.turn)});
        }
    }
    strike_sentries(game, orders);
}

void finish_defences(GameState& game) {
    for (const SeatId seat : seat_ids(game)) {
        Empire& empire = game[seat].empire;
        std::erase_if(empire.constructions, [&](const Construction& work) {
            if (work.ready != game.turn) return false;
            const Build& build = work.build;
            Event news{.kind = EventKind::defence_built, .seat = seat, .amount = static_cast<int>(build.kind)};
            if (build.kind == Defence::sentry) {
                place_sentry(game, seat, build.place);
            } else {
                Holding& holding = empire.holdings[build.star];
                ++(build.kind == Defence::minefield ? holding.minefields : holding.fortresses);
                news.star = build.star;
            }
            game.report.events.push_back(news);
            return true;
        });
    }
}

}  // namespace brawl::engine
