#include "client/session/words/worked_battle.hpp"

#include "client/session/words/wording.hpp"
#include "shared/game/odds.hpp"

namespace brawl::client {
namespace {

Force starting_force(const Ruleset& rules, ShipTypeIndex type, int count) {
    Ships ships;
    ships[type] = count;
    return plain_force(ships, abilities_at(rules, 0).to_hit);
}

/// How much a battle has to teach.
int lessons_in(const Battle& battle) {
    if (battle.rounds.empty()) return 0;
    const Round& first = battle.rounds.front();
    const Round& last = battle.rounds.back();
    return 8 * (battle.rounds.size() == 2) + 4 * (battle.result == BattleResult::captured) +
           (first.attacker.hits > 1 && first.attacker.blocked == first.attacker.hits) + (first.defender.hits == 0) +
           (last.attacker.blocked > 0) + (last.defender.blocked > 0);
}

}  // namespace

WorkedBattle worked_battle(const Ruleset& rules) {
    WorkedBattle worked{type_to_build(rules, ShipClass::attack, 0), type_to_build(rules, ShipClass::defence, 0)};
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        Dice dice(seed);
        Battle battle =
            fight(rules, starting_force(rules, worked.attacker, 1), starting_force(rules, worked.defender, 1), dice);
        if (seed == 0 || lessons_in(battle) > lessons_in(worked.battle)) worked.battle = std::move(battle);
    }
    return worked;
}

std::string shot_text(const Volley& shot, const ShipType& target) {
    if (shot.hits == 0) return "No hit";
    if (shot.destroyed.empty()) return plural(shot.hits, "{} hit, {} blocked", "{} hits, {} blocked", shot.blocked);
    return plural(shot.hits, "{} hit, {} blocked: the {} is destroyed", "{} hits, {} blocked: the {} is destroyed",
                  shot.blocked, target.name);
}

std::vector<double> chances_against_guard(const Ruleset& rules) {
    std::vector<double> chances(6);
    for (int ships = 1; ships <= std::ssize(chances); ++ships) {
        chances[ships - 1] =
            battle_odds(rules, starting_force(rules, type_to_build(rules, ShipClass::attack, 0), ships),
                        plain_force(rules.neutral_ships, rules.neutral_to_hit))
                .win;
    }
    return chances;
}

HelpTopic worked_battle_topic(const Ruleset& rules) {
    const ShipType& attacker = rules.ships[type_to_build(rules, ShipClass::attack, 0)];
    const ShipType& defender = rules.ships[type_to_build(rules, ShipClass::defence, 0)];
    return {
        "A worked battle",
        {{.heading = "One against one",
          .words = fmt::format("Your {} attacks a rival’s {}. In each round both fire. Each attack die that succeeds "
                               "is a hit, and each defence die that succeeds blocks one. At the start of a game, a "
                               "die succeeds {}% of the time.",
                               attacker.name, defender.name, abilities_at(rules, 0).to_hit),
          .diagram = Diagram::duel},
         {.heading = "Fleets",
          .words = "Fleets fight in the same way, a shot for each ship, until one side is gone. Ships of the defence "
                   "class stand in front and take the fire, so a mixed fleet lasts longest.",
          .diagram = Diagram::fleets},
         {.heading = "You never have to work it out",
          .words = fmt::format("While you aim, the game shows your exact chance. Here it is against a guard of {}.",
                               describe(Roster(rules), rules.neutral_ships)),
          .diagram = Diagram::odds}}};
}

}  // namespace brawl::client
