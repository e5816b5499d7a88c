#include "server/engine/odyssey/steps.hpp"
#include "server/engine/steps/steps.hpp"

namespace brawl::engine {

void award_experience(GameState& game) {
    const Ruleset& rules = *game.rules;
    std::array<int, max_seats> earned{};
    for (const BattleReport& report : game.report.battles) {
        if (report.battle.result != BattleResult::captured) continue;
        Seat& conqueror = game[report.attacker];
        Turn& rewarded = conqueror.rewarded[index(report.star)];
        if (rewarded != 0 && game.turn - rewarded < rules.conquest_cooldown) continue;
        rewarded = game.turn;
        earned[index(report.attacker)] += rules.conquest_points;
    }
    // Seat by seat, because the news is public and the order of the battles is not.
    for (const SeatId id : seat_ids(game)) {
        Seat& seat = game[id];
        seat.empire.experience += experience_gained(game, id, earned[index(id)]);
        while (seat.level < level_for(rules, seat.empire.experience)) {
            ++seat.level;
            if (rules.discoveries.enabled) ++seat.empire.odyssey.discoveries_due;
            seat.empire.debt += rules.levels[seat.level].fee * one_point * seat.empire.holdings.size();
            game.report.events.push_back({.kind = EventKind::level_reached, .seat = id, .amount = seat.level});
        }
    }
}

}  // namespace brawl::engine
