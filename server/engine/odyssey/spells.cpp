#include "shared/game/odyssey/spells.hpp"

#include "server/engine/odyssey/steps.hpp"
#include "server/engine/steps/steps.hpp"
#include "shared/game/odyssey/order_check.hpp"

namespace brawl::engine {

void cast_spells(GameState& game, std::span<const Orders> orders) {
    for (const SeatId seat : seat_ids(game)) {
        Empire& empire = game[seat].empire;
        for (const auto& [id, star] : orders[index(seat)].odyssey.casts) {
            const Card& card = game.rules->discoveries[id];
            const Turn until = game.turn + card.turns - 1;
            empire.odyssey.aether -= card.aether;
            // The others act on launches, or wait for them.
            if (card.spell == Spell::far_sight) empire.odyssey.visions.push_back({star, until, card.amount});
            if (card.spell == Spell::ward) empire.holdings[star].ward = {until, card.amount};
        }
    }
}

void recall_fleets(GameState& game, std::span<const Orders> orders) {
    for (const SeatId seat : seat_ids(game)) {
        for (const FleetId id : orders[index(seat)].odyssey.recalls) {
            Fleet& fleet = *std::ranges::find(game.fleets, id, &Fleet::id);
            const int turns = turns_back(*game.rules, game[seat].empire.odyssey.lore, game.turn - fleet.launch);
            fleet.turned_at = position_of(game, fleet, game.turn);
            std::swap(fleet.origin, fleet.target);
            fleet.launch = game.turn;
            fleet.arrival = game.turn + turns - 1;
            fleet.rallying = false;
        }
    }
}

void raise_storms(GameState& game, std::span<const Orders> orders) {
    struct Strike {
        SeatId caster;
        StarId star;
        const Card* storm;
    };
    std::vector<Strike> strikes;
    for (const SeatId seat : seat_ids(game)) {
        for (const auto& [id, star] : orders[index(seat)].odyssey.casts) {
            const Card& card = game.rules->discoveries[id];
            const auto holder = game.owners[index(star)];
            if (card.spell == Spell::storm && holder && pact_between(game, seat, *holder) == PactLevel::none)
                strikes.push_back({seat, star, &card});
        }
    }
    // The stronger first, so that the order of the seats does not change what is left.
    std::ranges::stable_sort(strikes, std::greater{}, [](const Strike& strike) { return strike.storm->amount; });
    for (const auto& [caster, star, storm] : strikes) {
        const SeatId holder = *game.owners[index(star)];
        Holding& holding = game[holder].empire.holdings[star];
        const Ships lost = storm_losses(*storm, holding.ships());
        holding.remove(lost);
        trim_standing_orders(game[holder].empire, holding);
        int destroyed = lost.total();
        for (Fleet& fleet : game.fleets) {
            if (fleet.owner != holder || fleet.origin != star || fleet.launch != game.turn || fleet.turned_at) continue;
            const Ships caught = storm_losses(*storm, fleet.ships);
            fleet.ships -= caught;
            destroyed += caught.total();
        }
        game.report.events.push_back({EventKind::storm_raised, caster, star, holder, destroyed});
        game.report.events.push_back({EventKind::storm_suffered, holder, star, caster, destroyed});
    }
    if (!strikes.empty()) std::erase_if(game.fleets, [](const Fleet& fleet) { return fleet.ships.empty(); });
}

void gather_aether(GameState& game) {
    if (!game.rules->spells.enabled) return;
    for (Seat& seat : game.seats) {
        int& aether = seat.empire.odyssey.aether;
        aether = std::min(game.rules->spells.most_aether, aether + aether_income(*game.rules, seat.empire, seat.home));
    }
}

void end_spells(GameState& game) {
    if (!game.rules->spells.enabled) return;
    for (Seat& seat : game.seats) {
        // A far sight still shows the turn that follows its last.
        std::erase_if(seat.empire.odyssey.visions, [&](const Vision& vision) { return vision.until + 1 < game.turn; });
        for (Holding& holding : seat.empire.holdings) {
            if (holding.ward.until < game.turn) holding.ward = {};
        }
    }
}

}  // namespace brawl::engine
