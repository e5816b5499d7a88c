#include <fmt/format.h>

#include "server/challenge/trial.hpp"
#include "server/tools/sim/commands.hpp"

namespace brawl::sim {
namespace {

using challenge::Challenge;
using challenge::PlanResults;
using challenge::Trial;

struct ChallengeFlags {
    std::vector<std::string> challenges;
    int games = 100;
    bool json = false;
    bool source = false;
    std::optional<std::size_t> trace;
    std::uint64_t seed = 1;
};

nlohmann::ordered_json json_of(const PlanResults& results) {
    nlohmann::ordered_json line{{"wins", results.wins}, {"golds", results.golds}, {"median", nullptr}};
    if (results.median) line["median"] = *results.median;
    return line;
}

void print_trial_json(const Challenge& tried, const Trial& trial) {
    nlohmann::ordered_json line{
        {"name", tried.is_built_in() ? tried.id : tried.name()}, {"title", tried.name()}, {"rules", tried.ruleset}};
    for (std::size_t medal = 0; medal < tried.par.size(); ++medal) {
        line[std::string(challenge::medal_names[medal])] = tried.par[medal];
    }
    line["solved_in"] = trial.solution ? json_of(*trial.solution)["median"] : nullptr;
    line["won_by_passing"] = trial.passing.wins > 0;
    line["games"] = trial.passing.games;
    line["solution"] = trial.solution ? json_of(*trial.solution) : nullptr;
    line["wrong_ways"] = nlohmann::ordered_json::array();
    for (std::size_t way = 0; way < trial.wrong_ways.size(); ++way) {
        line["wrong_ways"].emplace_back(json_of(trial.wrong_ways[way]))["name"] = tried.wrong_ways[way].name;
    }
    line["faults"] = trial.faults;
    print_json(line);
}

void print_trial(const Challenge& tried, const Trial& trial) {
    fmt::print("{}{}: {} rules, gold by turn {}, silver by {}, bronze by {}\n", tried.name(),
               tried.is_built_in() ? fmt::format(" ({})", tried.id) : "", tried.ruleset, tried.par[0], tried.par[1],
               tried.par[2]);
    const auto row = [](std::string_view name, const PlanResults& results) {
        fmt::print("  {:3}% gold {:3}% won  {:11}  {}\n", results.golds * 100 / results.games,
                   results.wins * 100 / results.games, results.median ? fmt::format("by turn {}", *results.median) : "",
                   name);
    };
    if (trial.solution) row("the solution", *trial.solution);
    for (std::size_t way = 0; way < trial.wrong_ways.size(); ++way) {
        row(tried.wrong_ways[way].name, trial.wrong_ways[way]);
    }
    row("passing", trial.passing);
    if (!trial.solution) fmt::print("  It has no stored solution, so nothing shows that gold can be reached.\n");
    for (const std::string& fault : trial.faults) fmt::print("  {}\n", fault);
}

void print_turn(const Challenge& tried, const engine::GameState& game,
                std::span<const challenge::PlannedTurn> planned) {
    const auto seat_name = [&](std::optional<SeatId> seat) -> std::string {
        return !seat ? "neutral" : seat == challenger ? "player" : tried.seats[index(*seat)].name;
    };
    const auto star = [&](StarId id) -> const std::string& { return game.galaxy->sites()[index(id)].name; };
    const auto ships = [&](std::optional<SeatId> owner, const Ships& some) {
        return describe(roster_of(game, owner), some);
    };
    const auto say = [&](const std::string& words) { fmt::print("{:3}  {}\n", game.turn - 1, words); };
    for (const SeatId seat : seat_ids(game)) {
        for (const challenge::SkippedStep& step : planned[index(seat)].skipped) {
            say(fmt::format("{} skips line {}: {}", seat_name(seat), step.line, step.cause));
        }
    }
    for (const engine::Fleet& fleet : game.fleets) {
        if (fleet.launch != game.turn - 1 || fleet.rallying) continue;
        say(fmt::format("{}: {} from {} to {}, due in turn {}", seat_name(fleet.owner), ships(fleet.owner, fleet.ships),
                        star(fleet.origin), star(fleet.target), fleet.arrival));
    }
    for (const auto& [place, attacker, defender, battle] : game.report.battles) {
        const bool taken = battle.result == BattleResult::captured;
        say(fmt::format("{} {} {}: {} against {}; {} left", seat_name(attacker), taken ? "takes" : "fails at",
                        star(place), ships(attacker, battle.attacker.ships), ships(defender, battle.defender.ships),
                        taken ? ships(attacker, battle.attackers_left) : ships(defender, battle.defenders_left)));
    }
}

void trace_plan(const Challenge& tried, const ChallengeFlags& flags) {
    if (*flags.trace > tried.wrong_ways.size()) {
        throw std::runtime_error(fmt::format("{} has no wrong way {}", tried.name(), *flags.trace));
    }
    const challenge::Plan& plan = *flags.trace == 0 ? tried.solution : tried.wrong_ways[*flags.trace - 1].plan;
    const auto won = or_fail(challenge::play(
        tried, plan, flags.seed, [&](const auto& game, auto planned) { print_turn(tried, game, planned); }));
    fmt::print("{} is {}.\n", tried.name(), won ? fmt::format("won in turn {}", *won) : "lost");
}

void run_challenges(const ChallengeFlags& flags) {
    std::vector<challenge::ChallengePtr> chosen;
    chosen.reserve(flags.challenges.size());
    for (const std::string& name : flags.challenges) chosen.push_back(or_fail(challenge::load_challenge(name)));
    if (chosen.empty()) chosen.assign(challenge::built_in_challenges().begin(), challenge::built_in_challenges().end());
    std::string first_fault;
    for (const challenge::ChallengePtr& tried : chosen) {
        if (flags.source) {
            fmt::print("{}", tried->text);
        } else if (flags.trace) {
            trace_plan(*tried, flags);
        } else {
            const Trial trial = or_fail(challenge::try_challenge(*tried, flags.games));
            (flags.json ? print_trial_json : print_trial)(*tried, trial);
            if (first_fault.empty() && !trial.faults.empty()) {
                first_fault = fmt::format("{}: {}", tried->name(), trial.faults.front());
            }
        }
    }
    if (!first_fault.empty()) throw std::runtime_error(first_fault);
}

}  // namespace

void add_challenges_command(CLI::App& app) {
    const auto flags = std::make_shared<ChallengeFlags>();
    CLI::App* command = app.add_subcommand("challenges", "Check challenges by playing their stored solutions");
    auto* named =
        command->add_option("challenge", flags->challenges, "Built-in ones or files; all built-in ones if none");
    command->add_option("--games", flags->games, "The sets of dice to play each plan with")
        ->check(CLI::Range(1, 100'000))
        ->capture_default_str();
    auto* json = command->add_flag("--json", flags->json, "Print one JSON object for each challenge");
    auto* trace = command
                      ->add_option("--trace", flags->trace,
                                   "Tell one game turn by turn: 0 for the solution, or a wrong way from 1")
                      ->excludes(json);
    command->add_option("--seed", flags->seed, "The dice of that game")->needs(trace)->capture_default_str();
    command->add_flag("--source", flags->source, "Print its file")->needs(named)->excludes(json, trace);
    command->footer(
        "Examples:\n  brawl-sim challenges\n  brawl-sim challenges first-light --source > mine.toml\n"
        "  brawl-sim challenges mine.toml --trace 0");
    command->callback([flags] { run_challenges(*flags); });
}

}  // namespace brawl::sim
