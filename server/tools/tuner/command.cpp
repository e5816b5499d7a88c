#include "server/tools/tuner/command.hpp"

#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <cmath>
#include <thread>

#include "server/tools/tuner/learner.hpp"
#include "server/tools/tuner/sequential_test.hpp"
#include "server/tools/tuner/spsa.hpp"
#include "server/tools/tuner/trial.hpp"
#include "shared/ai/policy/features.hpp"
#include "shared/game/refusal.hpp"
#include "shared/game/ruleset_file.hpp"
#include "shared/game/text.hpp"
#include "shared/os/files.hpp"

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
    std::string learn;
    std::string network;
    bool afresh = false;
    float rate = 0.001F;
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
    parts.reserve(figures.size());
    for (std::size_t figure = 0; figure < figures.size(); ++figure) {
        parts.push_back(fmt::format("{}*{:.3g}", figures[figure], std::exp(point[figure])));
    }
    return fmt::to_string(fmt::join(parts, "/"));
}

double merit(const Showing& showing) {
    return (showing.won ? 1 : 0) + weight_of_presence * showing.presence;
}

/// The bot with these changes to its figures.
Version changed(
    const std::string& change, Version play = [](const Arena& arena, int game) { return play_game(arena, game); }) {
    const auto tweaks = change.empty() ? std::vector<ai::Tweak>{} : or_fail(ai::parse_tweaks(change));
    return [tweaks, play = std::move(play)](Arena arena, int game) {
        std::ranges::copy(tweaks, std::back_inserter(arena.entrants.front().tweaks));
        return play(std::move(arena), game);
    };
}

/// Prints how the games since its last line went, ten times in a search.
class Progress {
public:
    explicit Progress(int games) : all_games_(games) {}

    void note(std::span<const std::array<Showing, 2>> showings) {
        for (const auto& pair : showings)
            latest_.wins += static_cast<int>(std::ranges::count(pair, true, &Showing::won));
        latest_.games += 2 * static_cast<int>(showings.size());
        if (latest_.games < all_games_ / 10 && played_ + latest_.games < all_games_) return;
        played_ += latest_.games;
        fmt::print(stderr, "{} games, {:.1f}% of the latest won\n", played_, 100.0 * latest_.wins / latest_.games);
        latest_ = {};
    }

private:
    struct Tally {
        int games = 0;
        int wins = 0;
    };

    int all_games_;
    int played_ = 0;
    Tally latest_;
};

/// The same games serve the search over figures and the learner, if there is one.
std::string climb(const TuneFlags& flags, const Trial& trial, Learner* learner) {
    const int probes = flags.games / 2;
    Spsa spsa(flags.figures.size(), probes, flags.pace, flags.seed);
    Progress progress(2 * probes);
    for (int done = 0; done < probes; done += pairs_at_a_time) {
        std::vector<std::array<Spsa::Point, 2>> points(std::min(pairs_at_a_time, probes - done));
        std::vector<Versions> pairs(points.size());
        std::vector<Lesson> lessons(2 * points.size());
        for (std::size_t job = 0; job < lessons.size(); ++job) {
            if (job % 2 == 0) points[job / 2] = spsa.probe();
            const std::string change = change_at(flags.figures, points[job / 2][job % 2]);
            const auto study = [&, job](Arena arena, int game) {
                const std::uint64_t lots = keyed_hash(key_from(flags.seed), {static_cast<std::uint64_t>(done), job});
                return learner->play(std::move(arena), game, lots, lessons[job]);
            };
            pairs[job / 2][job % 2] = learner == nullptr ? changed(change) : changed(change, study);
        }
        const auto showings = or_fail(play_pairs(trial, done, pairs));
        for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
            spsa.learn(points[pair], merit(showings[pair][0]) - merit(showings[pair][1]));
        }
        if (learner != nullptr) learner->learn(lessons);
        progress.note(showings);
    }
    return change_at(flags.figures, spsa.result());
}

/// Its games are numbered after the climb's, so it meets none of them.
void put_to_the_test(const TuneFlags& flags, const Trial& trial, const Version& version) {
    const std::vector pairs(pairs_at_a_time, Versions{version, changed("")});
    SequentialTest test;
    std::array<int, 2> wins{};
    int done = 0;
    while (2 * done < flags.test_games && !test.verdict()) {
        for (const auto& [with, without] : or_fail(play_pairs(trial, flags.games + done, pairs))) {
            test.add(with.won, without.won);
            wins[0] += with.won ? 1 : 0;
            wins[1] += without.won ? 1 : 0;
            ++done;
        }
    }
    const auto better = test.verdict();
    const char* word = better.value_or(false) ? "Accepted" : "Rejected";
    fmt::print("{}: it won {} of {} new games with the change, and {} without.\n", better ? word : "Undecided", wins[0],
               done, wins[1]);
}

ai::Network first_network(const TuneFlags& flags, const Ruleset& rules) {
    constexpr std::size_t largest_network_file = 1 << 20;
    if (flags.afresh) return untrained_network(ai::feature_count, flags.seed);
    if (flags.network.empty()) return ai::admirals_network(rules);
    return or_fail(ai::parse_network(or_fail(read_file(flags.network, largest_network_file)), ai::feature_count));
}

void run_tuner(const TuneFlags& flags) {
    const bool searches = !flags.figures.empty() || !flags.learn.empty();
    const Trial trial = trial_from(flags);
    if (!searches && flags.change.empty() && flags.network.empty()) {
        throw std::runtime_error("give something to try: --figures, --learn, --change or --network");
    }
    if (!flags.learn.empty() && trial.pool.front().entrants.front().bot.level != "admiral") {
        throw std::runtime_error("only an admiral has a network to train");
    }
    ai::Network network = first_network(flags, *trial.pool.front().rules);
    const auto with_network = [&](Arena arena, int game) {
        arena.entrants.front().training.network = &network;
        return play_game(arena, game);
    };
    std::string change = flags.change;
    if (flags.learn.empty()) {
        if (searches) change = climb(flags, trial, nullptr);
    } else {
        Learner learner(network, flags.rate, flags.seed);
        change = climb(flags, trial, &learner);
        network = learner.network();
        or_fail(os::write_private_file(flags.learn, network_text(network), os::IfPresent::keep));
    }
    if (!flags.figures.empty()) fmt::print("{}\n", change);
    std::fflush(stdout);
    if (flags.test_games > 0) put_to_the_test(flags, trial, changed(change, with_network));
}

}  // namespace

void add_tune_command(CLI::App& app) {
    constexpr int max_games = 10'000'000;
    constexpr int max_threads = 1024;
    const auto flags = std::make_shared<TuneFlags>();
    CLI::App& command = *app.add_subcommand("tune", "Search for better figures for a bot, and test them");
    command.add_option("--ai", flags->ai, "The bot, as the arena names it")->required();
    auto* figures =
        command.add_option("--figures", flags->figures, "The figures to search over: odds,caution")->delimiter(',');
    auto* learn =
        command.add_option("--learn", flags->learn, "Train an admiral's network, and write it to this new file")
            ->check(CLI::NonexistentPath);
    command.add_option("--change", flags->change, "A change of your own, to be tested only: odds=0.8/caution*2")
        ->excludes(figures, learn);
    auto* network = command.add_option("--network", flags->network,
                                       "A network to train further or to test, in place of the built-in one");
    command.add_flag("--afresh", flags->afresh, "Train a network from nothing")->needs(learn)->excludes(network);
    command.add_option("--rate", flags->rate, "The size of the training's steps")
        ->check(CLI::Range(0.0, 0.1))
        ->capture_default_str();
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
