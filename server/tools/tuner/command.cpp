#include "server/tools/tuner/command.hpp"

#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <cmath>
#include <thread>

#include "server/tools/tuner/sequential_test.hpp"
#include "server/tools/tuner/spsa.hpp"
#include "server/tools/tuner/trial.hpp"
#include "shared/game/refusal.hpp"
#include "shared/game/ruleset_file.hpp"

namespace brawl::sim {
namespace {

/// Fixed, so that the result does not depend on the number of threads.
constexpr int pairs_at_a_time = 16;
/// How much the share of stars counts beside a win.
constexpr double weight_of_presence = 2;

struct TuneFlags {
    std::string ai;
    std::vector<std::string> against{"captain,captain,captain"};
    std::vector<std::string> figures;
    std::string change;
    std::string rules = "blitz";
    int games = 20'000;
    int test_games = 10'000;
    double pace = 0.01;
    std::uint64_t seed = 1;
    int threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
};

Trial trial_from(const TuneFlags& flags) {
    Trial trial{.threads = flags.threads};
    for (const std::string& rivals : flags.against) {
        Arena arena{.rules = or_fail(load_ruleset(flags.rules)),
                    .entrants = {or_fail(parse_entrant(flags.ai))},
                    .seed = keyed_hash(key_from(flags.seed), {trial.pool.size()})};
        for (const std::string& name : CLI::detail::split(rivals, ',')) {
            arena.entrants.push_back(or_fail(parse_entrant(name)));
        }
        or_fail(engine::check_setup(arena.setup_of(0)));
        trial.pool.push_back(arena);
    }
    return trial;
}

/// The climb's numbers are the logarithms of factors, so one size of step suits every figure.
std::string change_at(std::span<const std::string> figures, const Spsa::Point& point) {
    std::vector<std::string> parts;
    for (std::size_t figure = 0; figure < figures.size(); ++figure) {
        parts.push_back(fmt::format("{}*{:.3g}", figures[figure], std::exp(point[figure])));
    }
    return fmt::format("{}", fmt::join(parts, "/"));
}

double merit(const Showing& showing) {
    return (showing.won ? 1 : 0) + weight_of_presence * showing.presence;
}

std::string climb(const TuneFlags& flags, const Trial& trial) {
    const int probes = flags.games / 2;
    Spsa spsa(flags.figures.size(), probes, flags.pace, flags.seed);
    int wins = 0;
    int games = 0;
    for (int done = 0; done < probes;) {
        std::vector<std::array<Spsa::Point, 2>> points(std::min(pairs_at_a_time, probes - done));
        std::vector<Versions> pairs;
        for (auto& probe : points) {
            probe = spsa.probe();
            pairs.push_back({or_fail(ai::parse_tweaks(change_at(flags.figures, probe[0]))),
                             or_fail(ai::parse_tweaks(change_at(flags.figures, probe[1])))});
        }
        const auto showings = or_fail(play_pairs(trial, done, pairs));
        for (std::size_t pair = 0; pair < pairs.size(); ++pair, ++done, games += 2) {
            spsa.learn(points[pair], merit(showings[pair][0]) - merit(showings[pair][1]));
            wins += static_cast<int>(std::ranges::count(showings[pair], true, &Showing::won));
        }
        if (games < flags.games / 10 && done < probes) continue;
        fmt::print(stderr, "{} games, {:.1f}% of the latest won\n", 2 * done, 100.0 * wins / games);
        wins = games = 0;
    }
    return change_at(flags.figures, spsa.result());
}

/// Its games are numbered after the climb's, so it meets none of them.
void put_to_the_test(const TuneFlags& flags, const Trial& trial, const std::string& change) {
    const std::vector pairs(pairs_at_a_time, Versions{or_fail(ai::parse_tweaks(change)), {}});
    SequentialTest test;
    std::array<int, 2> wins{};
    int done = 0;
    while (2 * done < flags.test_games && !test.verdict()) {
        for (const auto& [changed, original] : or_fail(play_pairs(trial, flags.games + done, pairs))) {
            test.add(changed.won, original.won);
            wins[0] += changed.won ? 1 : 0;
            wins[1] += original.won ? 1 : 0;
            ++done;
        }
    }
    const auto better = test.verdict();
    const char* word = better.value_or(false) ? "Accepted" : "Rejected";
    fmt::print("{}: it won {} of {} new games with the change, and {} without.\n", better ? word : "Undecided", wins[0],
               done, wins[1]);
}

void run_tuner(const TuneFlags& flags) {
    const Trial trial = trial_from(flags);
    const std::string change = flags.figures.empty() ? flags.change : climb(flags, trial);
    if (!flags.figures.empty()) fmt::print("{}\n", change);
    std::fflush(stdout);
    if (flags.test_games > 0) put_to_the_test(flags, trial, change);
}

}  // namespace

void add_tune_command(CLI::App& app) {
    constexpr int max_games = 10'000'000;
    constexpr int max_threads = 1024;
    const auto flags = std::make_shared<TuneFlags>();
    CLI::App& command = *app.add_subcommand("tune", "Search for better figures for a bot, and test them");
    command.add_option("--ai", flags->ai, "The bot, as the arena names it")->required();
    auto& what = *command.add_option_group("What to try")->require_option(1);
    what.add_option("--figures", flags->figures, "The figures to search over: odds,caution")->delimiter(',');
    what.add_option("--change", flags->change, "A change of your own, to be tested only: odds=0.8/caution*2");
    command.add_option("--against", flags->against, "Its rivals; give several tables of them to vary the pool")
        ->capture_default_str();
    command.add_option("--rules", flags->rules, "A built-in ruleset or a file")->capture_default_str();
    command.add_option("--games", flags->games, "Games to search for")
        ->check(CLI::Range(2, max_games))
        ->capture_default_str();
    command.add_option("--test-games", flags->test_games, "The most games to test for")
        ->check(CLI::Range(0, max_games))
        ->capture_default_str();
    command.add_option("--pace", flags->pace, "The size of the search's steps")
        ->check(CLI::Range(0.0, 0.1))
        ->capture_default_str();
    command.add_option("--seed", flags->seed, "The same seed gives the same result")->capture_default_str();
    command.add_option("--threads", flags->threads, "Games at a time; one for each core unless given")
        ->check(CLI::Range(1, max_threads));
    command.footer("Example: brawl-sim tune --ai admiral/effort=0 --figures odds,caution,massing");
    command.callback([flags] { run_tuner(*flags); });
}

}  // namespace brawl::sim
