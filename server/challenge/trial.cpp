#include "server/challenge/trial.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/challenge/start.hpp"
#include "server/engine/turn.hpp"
#include "server/engine/views.hpp"

namespace brawl::challenge {
namespace {

std::optional<Turn> play_from(engine::GameState game, const Challenge& challenge, const Plan& plan, std::uint64_t seed,
                              const TurnWatcher& watch) {
    std::vector<std::string> memories(game.seats.size());
    while (!game.outcome) {
        std::vector<PlannedTurn> planned(game.seats.size());
        std::vector<Orders> orders(game.seats.size());
        for (const SeatId id : seat_ids(game)) {
            const std::size_t seat = index(id);
            const Plan& own = id == challenger ? plan : challenge.seats[seat].plan;
            if (own.empty()) continue;
            planned[seat] = follow(own, view_for(game, id), keyed_hash(key_from(seed), {seat}), memories[seat]);
            orders[seat] = planned[seat].orders;
        }
        resolve_turn(game, orders);
        if (watch) watch(game, planned);
    }
    return game.outcome->winners.contains(challenger) ? std::optional(game.outcome->turns) : std::nullopt;
}

PlanResults results_of(const Challenge& challenge, const Plan& plan, int games) {
    std::vector<Turn> wins;
    for (int seed = 1; seed <= games; ++seed) {
        if (const auto turn = play(challenge, plan, seed).value()) wins.push_back(*turn);
    }
    std::ranges::sort(wins);
    const std::size_t middle = games / 2;
    return {.games = games,
            .wins = static_cast<int>(wins.size()),
            .golds = static_cast<int>(std::ranges::upper_bound(wins, challenge.par[index(Medal::gold)]) - wins.begin()),
            .median = middle < wins.size() ? std::optional(wins[middle]) : std::nullopt};
}

}  // namespace

Result<std::optional<Turn>> play(const Challenge& challenge, const Plan& plan, std::uint64_t seed,
                                 const TurnWatcher& watch) {
    auto start = start_of(challenge, key_from(seed));
    if (!start) return std::unexpected(start.error());
    return play_from(std::move(*start), challenge, plan, seed, watch);
}

Result<Trial> try_challenge(const Challenge& challenge, int games) {
    if (const auto start = start_of(challenge, {}); !start) return std::unexpected(start.error());
    Trial trial{.passing = results_of(challenge, {}, games)};
    if (trial.passing.wins > 0) {
        trial.faults.push_back(fmt::format("Passing every turn wins {} of {} games.", trial.passing.wins, games));
    }
    if (!challenge.solution.empty()) {
        const int golds = trial.solution.emplace(results_of(challenge, challenge.solution, games)).golds;
        if (golds * 100 < least_solution_golds * games) {
            trial.faults.push_back(fmt::format("The solution reaches gold in only {} of {} games.", golds, games));
        }
    }
    for (const WrongWay& way : challenge.wrong_ways) {
        const int golds = trial.wrong_ways.emplace_back(results_of(challenge, way.plan, games)).golds;
        if (golds * 100 > most_wrong_way_golds * games) {
            trial.faults.push_back(
                fmt::format("The wrong way \"{}\" reaches gold in {} of {} games.", way.name, golds, games));
        }
    }
    return trial;
}

}  // namespace brawl::challenge
