#pragma once

#include "client/session/words/help_text.hpp"
#include "shared/game/battle.hpp"

namespace brawl::client {

/// One ship of the attack class against one of the defence class, fought with the game's own rules and dice. Each
/// volley is then a single shot, so its figures are those of the dice.
struct WorkedBattle {
    ShipTypeIndex attacker = 0;
    ShipTypeIndex defender = 0;
    Battle battle;
};

/// As far as the ruleset allows, a short win that shows a miss, a shot that is blocked and one that gets through.
WorkedBattle worked_battle(const Ruleset& rules);
/// "2 hits, 1 blocked: the Bee is destroyed".
std::string shot_text(const Volley& shot, const ShipType& target);
/// The chances of 1, 2 and more of those attackers against a neutral guard, at the start of a game.
std::vector<double> chances_against_guard(const Ruleset& rules);

HelpTopic worked_battle_topic(const Ruleset& rules);

}  // namespace brawl::client
