#pragma once

#include <functional>

#include "server/engine/state.hpp"
#include "shared/challenge/challenge.hpp"

// Plays a challenge's stored plans through the engine, each with many sets of dice.
namespace brawl::challenge {

/// Called after each turn, with what each seat planned for it.
using TurnWatcher = std::function<void(const engine::GameState& after, std::span<const PlannedTurn> planned)>;

/// The turn in which the plan wins with the dice of this seed; nothing if it loses.
Result<std::optional<Turn>> play(const Challenge& challenge, const Plan& plan, std::uint64_t seed,
                                 const TurnWatcher& watch = {});

struct PlanResults {
    int games = 0;
    int wins = 0;
    int golds = 0;
    /// Half the games are won by this turn. Nothing if half are lost.
    std::optional<Turn> median;
};

struct Trial {
    /// Nothing without a stored solution.
    std::optional<PlanResults> solution;
    PlanResults passing;
    /// In the order of the challenge's.
    std::vector<PlanResults> wrong_ways;
    /// As sentences; none if the challenge is sound.
    std::vector<std::string> faults;
};

/// In percent of its games: the least that a solution, and the most that a wrong way, may reach gold in.
inline constexpr int least_solution_golds = 90;
inline constexpr int most_wrong_way_golds = 10;

/// Plays each plan with the seeds from 1 to `games`.
Result<Trial> try_challenge(const Challenge& challenge, int games);

}  // namespace brawl::challenge
