#include "client/control/mood_of_game.hpp"

#include <algorithm>

namespace brawl::client {
namespace {

/// So that the music does not change with every lull.
constexpr Turn turns_of_war = 3;

bool brings_battle(const View& view, const FleetView& fleet) {
    const StarView* target = fleet.target ? view.stars.find(*fleet.target) : nullptr;
    return target != nullptr && target->owner && pact_between(view, fleet.owner, *target->owner) == PactLevel::none;
}

}  // namespace

Mood MoodOfGame::follow(const View& view) {
    if (view.turn == turn_) return mood_;
    if (view.turn < turn_) last_battle_.reset();
    turn_ = view.turn;
    if (std::ranges::any_of(view.report.battles,
                            [](const BattleReport& report) { return report.defender.has_value(); })) {
        last_battle_ = view.turn;
    }
    const bool at_war = last_battle_ && view.turn - *last_battle_ < turns_of_war;
    const bool tense =
        std::ranges::any_of(view.fleets, [&](const FleetView& fleet) { return brings_battle(view, fleet); });
    mood_ = at_war ? Mood::war : tense ? Mood::tension : Mood::peace;
    if (view.outcome) mood_ = Mood::peace;
    return mood_;
}

}  // namespace brawl::client
