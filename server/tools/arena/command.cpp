#include "server/tools/arena/command.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>
#include <thread>

#include "server/tools/arena/summary.hpp"
#include "server/tools/arena/trace.hpp"
#include "shared/game/refusal.hpp"
#include "shared/game/ruleset_file.hpp"
#include "shared/game/text.hpp"
#include "shared/os/process.hpp"

namespace brawl::sim {
namespace {

struct ArenaFlags {
    std::vector<std::string> ai;
    std::vector<int> teams;
    std::string rules = "blitz";
    std::string map;
    int games = 100;
    std::uint64_t seed = 1;
    int threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    std::optional<int> stars_per_seat;
    std::optional<int> trace;
    bool json = false;
    bool history = false;
    bool cards = false;
    bool concede = false;
    bool hopeless = false;
    std::string shape;
    std::vector<std::string> peoples;
};

Arena arena_from(const ArenaFlags& flags) {
    if (!flags.teams.empty() && flags.teams.size() != flags.ai.size()) {
        throw std::runtime_error("--teams needs one number for each AI");
    }
    Arena arena{
        .rules = or_fail(load_ruleset(flags.rules)), .seed = flags.seed, .stars_per_seat = flags.stars_per_seat};
    arena.concede = flags.concede;
    arena.note_hopeless = flags.hopeless;
    if (!flags.map.empty()) arena.map = or_fail(load_map(flags.map));
    for (const std::string& name : flags.ai) arena.entrants.push_back(or_fail(parse_entrant(name)));
    for (std::size_t place = 0; place < flags.teams.size(); ++place) arena.entrants[place].team = flags.teams[place];
    if (!flags.shape.empty()) {
        const auto* shape = std::ranges::find(shape_names, keyword(flags.shape));
        if (shape == shape_names.end() || !arena.rules->shapes.enabled) {
            throw std::runtime_error(
                "--shape needs a ruleset with shapes, and one of spiral, clusters, rift, ring and any");
        }
        arena.shape = static_cast<Shape>(shape - shape_names.begin());
    }
    if (flags.peoples.size() > flags.ai.size())
        throw std::runtime_error("--peoples names more peoples than there are AIs");
    for (std::size_t place = 0; place < flags.peoples.size(); ++place) {
        const std::vector<People>& all = arena.rules->peoples.all;
        const auto people = std::ranges::find(all, keyword(flags.peoples[place]), &People::key);
        if (people == all.end())
            throw std::runtime_error("the ruleset has no people called " + printable(flags.peoples[place]));
        arena.entrants[place].people = static_cast<PeopleId>(people - all.begin());
    }
    or_fail(engine::check_setup(arena.setup_of(0)));
    return arena;
}

void print_game(const Arena& arena, const GameResult& result, bool history) {
    using Json = nlohmann::ordered_json;
    Json names = Json::array();
    Json winners = Json::array();
    for (std::size_t seat = 0; seat < arena.entrants.size(); ++seat) {
        names.push_back(arena.entrants[arena.entrant_at(result.game, seat)].name);
        if (result.outcome.winners.contains(static_cast<SeatId>(seat))) winners.push_back(seat);
    }
    Json line{{"game", result.game},
              {"ai", names},
              {"winner", winners.empty() ? Json() : winners.front()},
              {"winners", winners},
              {"turns", result.outcome.turns},
              {"first_clash", result.first_clash ? Json(*result.first_clash) : Json()},
              {"reached_limit", result.outcome.ending == Ending::turn_limit},
              {"hash", fmt::format("{:016x}", result.hash)}};
    if (arena.concede) line["conceded"] = result.outcome.ending == Ending::concession;
    if (arena.rules->beacons.enabled) line["by_beacons"] = result.outcome.ending == Ending::beacons;
    for (const auto people : result.course.peoples) {
        if (people) line["peoples"].push_back(arena.rules->peoples[*people].key);
    }
    if (history) line["stars"] = result.course.stars;
    fmt::print("{}\n", line.dump());
    std::fflush(stdout);
}

/// A terminal has its bar redrawn in place; a log gets a line for each tenth.
void show_progress(int done, int games, bool terminal) {
    constexpr std::int64_t width = 40;
    const std::int64_t steps = terminal ? 1000 : 10;
    if (done * steps / games == (done - 1) * steps / games) return;
    fmt::print(stderr, "[{:<{}}] {}/{} games{}", std::string(width * done / games, '#'), width, done, games,
               terminal && done < games ? '\r' : '\n');
}

void run_arena(const ArenaFlags& flags) {
    const Arena arena = arena_from(flags);
    if (flags.trace) {
        const auto print_turn = [](const auto& game, auto orders) { fmt::print("{}", trace_turn(game, orders)); };
        print_game(arena, or_fail(play_game(arena, *flags.trace, print_turn)), flags.history);
        return;
    }
    const bool terminal = os::is_terminal(stderr);
    std::vector<GameResult> results;
    or_fail(play_games(arena, flags.games, flags.threads, [&](const GameResult& result) {
        results.push_back(result);
        results.back().course.stars = std::vector<std::vector<int>>();
        if (flags.json) print_game(arena, result, flags.history);
        show_progress(result.game + 1, flags.games, terminal);
    }));
    fmt::print(flags.json ? stderr : stdout, "{}",
               summarise(arena, results) + (flags.cards ? card_table(arena, results) : "") +
                   (flags.hopeless ? hopeless_lines(results) : ""));
}

}  // namespace

void add_arena_command(CLI::App& app) {
    constexpr int max_games = 10'000'000;
    constexpr int max_threads = 1024;
    const auto flags = std::make_shared<ArenaFlags>();
    CLI::App& command = *app.add_subcommand("arena", "Play bots against each other and measure them");
    command.add_option("--ai", flags->ai, "A bot for each seat, as LEVEL[:PERSONALITY][/FIGURE=VALUE...]")
        ->delimiter(',')
        ->required();
    command.add_option("--rules", flags->rules, "A built-in ruleset or a file")->capture_default_str();
    command.add_option("--games", flags->games, "How many games")
        ->check(CLI::Range(1, max_games))
        ->capture_default_str();
    command.add_option("--seed", flags->seed, "The same seed gives the same games")->capture_default_str();
    command.add_option("--threads", flags->threads, "Games at a time; one for each core unless given")
        ->check(CLI::Range(1, max_threads));
    auto* stars = command.add_option("--stars-per-seat", flags->stars_per_seat, "In place of the ruleset's figure");
    command.add_option("--map", flags->map, "A built-in map or a file")->excludes(stars);
    command.add_option("--teams", flags->teams, "A team for each bot, 0 for none: 1,1,2,2")->delimiter(',');
    auto* json = command.add_flag("--json", flags->json, "Print one JSON object for each game");
    command
        .add_option("--trace", flags->trace, "Play only this game, counted from 0, and print its orders and battles")
        ->check(CLI::Range(0, max_games))
        ->excludes(json);
    command.add_flag("--history", flags->history, "With --json: each seat's star count after each turn")->needs(json);
    command.add_flag("--cards", flags->cards, "Also print how often each card was kept, and how its keepers did");
    auto* concede = command.add_flag("--concede", flags->concede, "Let hopeless bots concede, as they do on a server");
    command
        .add_flag("--hopeless", flags->hopeless, "Also print how often a bot that would have conceded went on to win")
        ->excludes(concede);
    command.add_option("--shape", flags->shape, "In place of the ruleset's: spiral, clusters, rift, ring or any");
    command.add_option("--peoples", flags->peoples, "For the first bots; the rest draw lots: hive,seers")
        ->delimiter(',');
    command.footer("Example: brawl-sim arena --ai admiral,captain,captain:raider,classic --rules blitz --games 200");
    command.callback([flags] { run_arena(*flags); });
}

}  // namespace brawl::sim
