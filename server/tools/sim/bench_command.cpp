#include <fmt/format.h>

#include <ctime>

#include "proto/session.pb.h"
#include "server/engine/turn.hpp"
#include "server/engine/views.hpp"
#include "server/record/replay_writer.hpp"
#include "server/record/verify.hpp"
#include "server/tools/arena/arena.hpp"
#include "server/tools/sim/commands.hpp"
#include "shared/game/odds.hpp"
#include "shared/game/odyssey/designs.hpp"
#include "shared/game/ruleset_file.hpp"
#include "shared/wire/compression.hpp"
#include "shared/wire/game_codec.hpp"

namespace brawl::sim {
namespace {

struct BenchFlags {
    double seconds = 2;
    bool replays = false;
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

/// Whole games of four bots of one level.
Pace games(double seconds, std::string_view rules, std::string_view bot, std::optional<int> stars_per_seat = {}) {
    const Arena arena{.rules = or_fail(built_in_ruleset(rules)),
                      .entrants = std::vector(4, or_fail(parse_entrant(bot))),
                      .seed = 1,
                      .stars_per_seat = stars_per_seat};
    return measure(seconds, [&](int game) { return or_fail(play_game(arena, game)).outcome.turns; });
}

/// Milliseconds for a force against its like, which is the slowest kind of battle.
double even_odds(double seconds, const Ruleset& rules, const Force& force) {
    const auto run = [&](int /*run*/) { return battle_odds(rules, force, force).win > 0 ? 1 : 0; };
    return measure(seconds / 4, run).seconds_each_run * 1e3;
}

Force mixed_force(int ships, std::size_t types) {
    Force force = plain_force({}, 75);
    for (int ship = 0; ship < ships; ++ship) ++force.ships[ship % types];
    return force;
}

/// The stock types, and a design on each hull with a different module in each slot.
Force designed_force(const Ruleset& rules, int ships) {
    const std::size_t hulls = rules.designs.hulls.size();
    Force force = mixed_force(ships, rules.ships.size() + hulls);
    for (std::size_t hull = 0; hull < hulls; ++hull) {
        Blueprint blueprint{.name = "Bench", .hull = hull};
        for (std::size_t card = 0; std::ssize(blueprint.modules) < rules.designs.hulls[hull].slots; ++card) {
            if (rules.discoveries.cards[card].kind == Card::Kind::module)
                blueprint.modules.push_back(static_cast<CardId>(card));
        }
        force.own[hull] = fighter_of(design_of(rules, blueprint).type);
    }
    return force;
}

using Report = std::function<void(std::string_view name, double value, std::string_view unit)>;

struct PlayedGame {
    engine::GameState start;
    std::vector<std::vector<Orders>> orders;

    /// Plays it again, and shows `watch` each turn's orders and the state after them.
    void repeat(const std::function<void(std::span<const Orders>, const engine::GameState&)>& watch) const {
        engine::GameState game = start;
        for (const std::vector<Orders>& given : orders) {
            resolve_turn(game, given);
            watch(given, game);
        }
    }
};

PlayedGame captains_game(int stars_per_seat) {
    const Arena arena{.rules = or_fail(built_in_ruleset("blitz")),
                      .entrants = std::vector(max_seats, or_fail(parse_entrant("captain"))),
                      .seed = 1,
                      .stars_per_seat = stars_per_seat};
    PlayedGame played;
    or_fail(play_game(arena, 0, [&](const engine::GameState& game, std::span<const Orders> orders) {
        if (played.orders.empty()) played.start = game;
        played.orders.emplace_back(orders.begin(), orders.end());
    }));
    return played;
}

/// The largest view that a seat is sent in the last turn, plain and packed against the one before.
void report_late_view(const PlayedGame& played, const Report& report) {
    std::vector<std::array<std::string, 2>> views(max_seats);
    played.repeat([&](auto, const engine::GameState& game) {
        v1::View message;
        for (const SeatId seat : seat_ids(game)) {
            wire::encode(view_for(game, seat), message);
            auto& [latest, before] = views[index(seat)];
            before = std::exchange(latest, message.SerializeAsString());
        }
    });
    const auto& [latest, before] =
        *std::ranges::max_element(views, {}, [](const auto& pair) { return pair[0].size(); });
    report("late_view", static_cast<double>(latest.size()), "bytes");
    report("late_view_packed", static_cast<double>(wire::compress(latest, before).size()), "bytes");
}

void report_replay(int stars_per_seat, const Report& report) {
    const PlayedGame played = captains_game(stars_per_seat);
    const auto report_here = [&](std::string_view name, double value, std::string_view unit) {
        report(fmt::format("{}_{}_stars", name, played.start.star_count()), value, unit);
    };
    const auto time_a_turn = [&](std::string_view name, const auto& work) {
        const Pace pace = measure(0, [&](int /*run*/) { return work(), static_cast<double>(played.orders.size()); });
        report_here(name, pace.seconds_each_unit * 1e3, "milliseconds a turn");
    };
    time_a_turn("play", [&] {
        played.repeat([](auto, const engine::GameState& game) {
            for (const SeatId seat : seat_ids(game)) view_for(game, seat);
        });
    });
    std::string file;
    time_a_turn("record", [&] {
        record::ReplayWriter writer(played.start, "Bench", std::vector<std::string>(max_seats, "Captain"));
        played.repeat([&](auto orders, const engine::GameState& game) { writer.add_turn(orders, game); });
        file = writer.finish();
    });
    time_a_turn("verify", [&] {
        const record::Verification verdict = record::verify(or_fail(wire::Replay::open(file)));
        if (!verdict.fault.empty()) throw std::runtime_error(verdict.fault);
    });
    report_here("replay", static_cast<double>(file.size()) / static_cast<double>(played.orders.size()), "bytes a turn");
    report_late_view(played, report_here);
}

void run_benchmarks(const BenchFlags& flags) {
    const auto report = [&](std::string_view name, double value, std::string_view unit) {
        if (flags.json) return print_json({{"name", name}, {"value", value}, {"unit", unit}});
        fmt::print("{:<24} {:>10.2f} {}\n", name, value, unit);
        std::fflush(stdout);
    };
    if (flags.replays) {
        for (const int stars_per_seat : {15, 40, 120}) report_replay(stars_per_seat, report);
        return;
    }
    const Pace small = games(flags.seconds, "classic", "classic", 15);
    report("turn_60_stars", small.seconds_each_unit * 1e6, "microseconds");
    report("games_60_stars", 1 / small.seconds_each_run, "games a second");
    report("turn_600_stars", games(flags.seconds, "classic", "classic", 150).seconds_each_unit * 1e6, "microseconds");
    for (const std::string_view rules : {"frontier", "odyssey"}) {
        report(fmt::format("turn_{}", rules), games(flags.seconds, rules, "captain").seconds_each_unit * 1e6,
               "microseconds");
    }
    const RulesetPtr classic = or_fail(built_in_ruleset("classic"));
    for (const int ships : {20, 60, 200}) {
        report(fmt::format("odds_{0}_against_{0}", ships),
               even_odds(flags.seconds, *classic, mixed_force(ships, classic->ships.size())), "milliseconds");
    }
    const RulesetPtr odyssey = or_fail(built_in_ruleset("odyssey"));
    report("odds_20_with_designs", even_odds(flags.seconds, *odyssey, designed_force(*odyssey, 20)), "milliseconds");
}

}  // namespace

void add_bench_command(CLI::App& app) {
    const auto flags = std::make_shared<BenchFlags>();
    CLI::App* command = app.add_subcommand("bench", "Measure the engine and the odds on one core");
    command->add_option("--seconds", flags->seconds, "Processor time for each game figure (2)")
        ->check(CLI::Range(0.0, 600.0));
    command->add_flag("--replays", flags->replays, "Measure replays and views of 16 captains instead");
    command->add_flag("--json", flags->json, "Print one JSON object for each figure");
    command->footer("Example:\n  brawl-sim bench --seconds 5");
    command->callback([flags] { run_benchmarks(*flags); });
}

}  // namespace brawl::sim
