#include <fmt/format.h>

#include <ctime>

#include "server/tools/arena/arena.hpp"
#include "server/tools/sim/commands.hpp"
#include "shared/game/odds.hpp"
#include "shared/game/ruleset_file.hpp"

namespace brawl::sim {
namespace {

struct BenchFlags {
    double seconds = 2;
    bool json = false;
};

/// Processor time, which other programs on the machine disturb less than they do the clock.
double processor_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

struct Pace {
    double seconds_each_run = 0;
    double seconds_each_unit = 0;
};

/// Repeats `run(number)`, which says how many units of work it did.
template <class Run>
Pace measure(double seconds, Run run) {
    const double start = processor_seconds();
    int runs = 0;
    double units = 0;
    do {
        units += run(runs++);
    } while (processor_seconds() - start < seconds);
    const double spent = processor_seconds() - start;
    return {spent / runs, spent / units};
}

Pace classic_games(double seconds, int stars_per_seat) {
    const Arena arena{.rules = or_fail(built_in_ruleset("classic")),
                      .entrants = std::vector(4, or_fail(parse_entrant("classic"))),
                      .seed = 1,
                      .stars_per_seat = stars_per_seat};
    return measure(seconds, [&](int game) { return or_fail(play_game(arena, game)).outcome.turns; });
}

/// An even battle of all four types, which is the slowest kind.
Pace even_odds(double seconds, int ships_a_side) {
    const RulesetPtr rules = or_fail(built_in_ruleset("classic"));
    Ships ships;
    for (int ship = 0; ship < ships_a_side; ++ship) ++ships[ship % rules->ships.size()];
    const Force force = plain_force(ships, 75);
    return measure(seconds / 4, [&](int /*run*/) { return battle_odds(*rules, force, force).win > 0 ? 1 : 0; });
}

void run_benchmarks(const BenchFlags& flags) {
    const auto report = [&](std::string_view name, double value, std::string_view unit) {
        if (flags.json) return print_json({{"name", name}, {"value", value}, {"unit", unit}});
        fmt::print("{:<24} {:>10.2f} {}\n", name, value, unit);
        std::fflush(stdout);
    };
    const Pace small = classic_games(flags.seconds, 15);
    report("turn_60_stars", small.seconds_each_unit * 1e6, "microseconds");
    report("games_60_stars", 1 / small.seconds_each_run, "games a second");
    report("turn_600_stars", classic_games(flags.seconds, 150).seconds_each_unit * 1e6, "microseconds");
    for (const int ships : {20, 60, 200}) {
        report(fmt::format("odds_{0}_against_{0}", ships), even_odds(flags.seconds, ships).seconds_each_run * 1e3,
               "milliseconds");
    }
}

}  // namespace

void add_bench_command(CLI::App& app) {
    const auto flags = std::make_shared<BenchFlags>();
    CLI::App* command = app.add_subcommand("bench", "Measure the engine and the odds on one core");
    command->add_option("--seconds", flags->seconds, "Processor time for each game figure (2)")
        ->check(CLI::Range(0.0, 600.0));
    command->add_flag("--json", flags->json, "Print one JSON object for each figure");
    command->footer("Example:\n  brawl-sim bench --seconds 5");
    command->callback([flags] { run_benchmarks(*flags); });
}

}  // namespace brawl::sim
