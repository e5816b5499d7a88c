#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "shared/ai/bot.hpp"

// How a seat of a challenge plays: written orders, a bot, or the one and then the other. Orders say what is meant, as
// in "all that is here, once the odds are 90%", so one list serves whatever the dice do. They see only the seat's view.
namespace brawl::challenge {

/// Stars go by name, since a file cannot know their ids.
namespace action {

struct Send {
    /// Ships from several stars arrive together at a star that is not the seat's.
    std::vector<std::string> from;
    std::string to;
    /// At most these from each star; all if not set.
    std::optional<Ships> ships;
    /// Ships to leave at each star, from the head of the line.
    int leave = 0;
    /// The turn of arrival, where that is later than it need be.
    Turn arrive = 0;
    /// If above 0, only an attack with at least these odds in percent is made.
    int chance = 0;
    int retreat_percent = 0;
};
struct SetSplit {
    std::vector<std::string> stars;
    Split split;
};
struct SetRally {
    std::string star;
};
struct BuyGarrisons {};
struct BuildDefence {
    Defence kind = Defence::minefield;
    std::string star;
};
struct Trade {
    int tons = 0;
};
struct Learn {
    Branch branch = Branch::weapons;
};
struct Propose {
    Proposal proposal;
    /// Only in answer to that seat's offer of this pact or a closer one.
    bool if_offered = false;
};
struct Keep {
    CardId card{};
};
struct DesignShip {
    Blueprint blueprint;
};
struct CastSpell {
    CardId card{};
    std::string star;
};

}  // namespace action

using Action =
    std::variant<action::Send, action::SetSplit, action::SetRally, action::BuyGarrisons, action::BuildDefence,
                 action::Trade, action::Learn, action::Propose, action::Keep, action::DesignShip, action::CastSpell>;

struct Step {
    /// It is tried in each of these turns.
    Turn first = 1;
    Turn last = 1;
    Action action;
    /// In its file.
    std::size_t line = 0;
};

struct Plan {
    std::vector<Step> steps;
    /// It plays from the turn after the last step's. Without one, the seat passes.
    std::optional<ai::BotSpec> bot;

    bool empty() const { return steps.empty() && !bot; }
};

struct SkippedStep {
    std::size_t line = 0;
    std::string cause;
};

struct PlannedTurn {
    /// They pass `check_orders`: a step that would not is left out.
    Orders orders;
    /// Those of the steps left out that had only this turn.
    std::vector<SkippedStep> skipped;
};

/// `seed` and `memory` are as for `ai::think`.
PlannedTurn follow(const Plan& plan, const View& view, std::uint64_t seed, std::string& memory);

/// Null if the view has no star of this name.
const StarView* star_named(const View& view, std::string_view name);

}  // namespace brawl::challenge
