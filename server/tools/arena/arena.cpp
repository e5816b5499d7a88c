#include "server/tools/arena/arena.hpp"

#include <fmt/format.h>

#include <atomic>
#include <map>
#include <mutex>
#include <thread>

#include "server/engine/turn.hpp"
#include "server/engine/views.hpp"
#include "shared/ai/rivals/concession.hpp"
#include "shared/game/order_check.hpp"
#include "shared/game/text.hpp"
#include "shared/os/process.hpp"

namespace brawl::sim {
namespace {

enum class SeedUse : std::uint64_t { map, dice, bot };

std::uint64_t derived_seed(const Arena& arena, SeedUse use, std::uint64_t number, std::uint64_t seat = 0) {
    return keyed_hash(key_from(arena.seed), {std::to_underlying(use), number, seat});
}

/// Reading the clock costs as much as a classic bot's turn, so only one turn in so many is timed.
constexpr int timing_interval = 11;

struct Player {
    ai::Profile profile;
    std::string memory;
};

Orders timed_think(Player& player, const View& view, ThinkingTime& time) {
    const double start = os::thread_seconds();
    Orders orders = ai::think(player.profile, view, player.memory);
    time.seconds += os::thread_seconds() - start;
    ++time.turns;
    return orders;
}

bool seats_fought(const TurnReport& report) {
    return std::ranges::any_of(report.battles, [](const BattleReport& battle) { return battle.defender.has_value(); });
}

void note_relics(const engine::GameState& game, std::vector<Relic>& first) {
    for (const BattleReport& report : game.report.battles) {
        Relic& relic = first[index(report.attacker)];
        if (relic == Relic::none && report.battle.result == BattleResult::captured) {
            relic = game.bodies[index(report.star)].relic;
        }
    }
}

}  // namespace

Result<Entrant> parse_entrant(std::string_view text) {
    Entrant entrant{.name = keyword(text)};
    const std::string_view name = entrant.name;
    const std::size_t slash = name.find('/');
    const auto bot = ai::parse_bot(name.substr(0, slash));
    if (!bot) return std::unexpected(bot.error());
    entrant.bot = *bot;
    if (slash == std::string_view::npos) return entrant;
    const auto tweaks = ai::parse_tweaks(name.substr(slash + 1));
    if (!tweaks) return std::unexpected(tweaks.error());
    entrant.tweaks = *tweaks;
    return entrant;
}

std::size_t Arena::entrant_at(int game, std::size_t seat) const {
    return (seat + entrants.size() - game % entrants.size()) % entrants.size();
}

engine::GameSetup Arena::setup_of(int game) const {
    engine::GameSetup setup{.rules = rules,
                            .seats = static_cast<int>(entrants.size()),
                            .stars_per_seat = stars_per_seat,
                            .shape = shape,
                            .map = map,
                            .map_seed = key_from(derived_seed(*this, SeedUse::map, game / entrants.size())),
                            .dice_key = key_from(derived_seed(*this, SeedUse::dice, game))};
    for (std::size_t seat = 0; seat < entrants.size(); ++seat) {
        setup.teams.push_back(entrants[entrant_at(game, seat)].team);
        setup.peoples.push_back(entrants[entrant_at(game, seat)].people);
    }
    return setup;
}

Result<GameResult> play_game(const Arena& arena, int game, const TurnWatcher& watcher) {
    auto state = engine::new_game(arena.setup_of(game));
    if (!state) return std::unexpected(state.error());
    const std::size_t seats = arena.entrants.size();
    std::vector<Player> players;
    for (std::size_t seat = 0; seat < seats; ++seat) {
        const Entrant& entrant = arena.entrants[arena.entrant_at(game, seat)];
        players.push_back(
            {ai::profile_of(entrant.bot, *arena.rules, derived_seed(arena, SeedUse::bot, game, seat), entrant.tweaks)});
        players.back().profile.training = entrant.training;
    }

    GameResult result{
        .game = game, .thinking = std::vector<ThinkingTime>(seats), .first_relic = std::vector<Relic>(seats)};
    std::vector<Orders> orders(seats);
    while (!state->outcome) {
        const Turn turn = state->turn;
        for (std::size_t seat = 0; seat < seats; ++seat) {
            if (state->seats[seat].out) {
                orders[seat] = {};
                continue;
            }
            const View view = engine::view_for(*state, static_cast<SeatId>(seat));
            Player& player = players[seat];
            orders[seat] = (turn + game) % timing_interval == 0 ? timed_think(player, view, result.thinking[seat])
                                                                : ai::think(player.profile, view, player.memory);
            if (arena.concede) orders[seat].concede = ai::concession_of(view);
            if (const auto check = check_orders(view, orders[seat]); !check) {
                return std::unexpected(fmt::format("game {}, turn {}, seat {}: {}", game, turn, seat, check.error()));
            }
        }
        if (arena.note_hopeless) result.hopeless.note(*state);
        if (watcher) watcher(*state, orders);
        result.course.note_orders(*state, orders);
        engine::resolve_turn(*state, orders);
        result.course.note_turn(*state);
        if (!result.first_clash && seats_fought(state->report)) result.first_clash = turn;
        note_relics(*state, result.first_relic);
    }
    result.outcome = *state->outcome;
    result.leader_at_half_time = result.course.leader_at_half_time();
    result.share_after_last_change_of_lead = result.course.share_after_last_change_of_lead();
    result.hash = engine::hash_of(*state);
    return result;
}

Result<> play_in_order(const std::function<Result<GameResult>(int)>& play, int games, int threads,
                       const Report& report) {
    std::atomic<std::int64_t> next_to_play = 0;
    std::mutex mutex;
    std::map<int, GameResult> early;
    int next_to_report = 0;
    Result<> verdict;
    const auto work = [&] {
        for (auto game = next_to_play++; game < games; game = next_to_play++) {
            auto result = play(static_cast<int>(game));
            const std::scoped_lock lock(mutex);
            if (!result && verdict) verdict = std::unexpected(result.error());
            if (!verdict) return;
            early.emplace(game, std::move(*result));
            for (; early.contains(next_to_report); ++next_to_report) report(early.extract(next_to_report).mapped());
        }
    };
    std::vector<std::jthread> workers;
    for (int thread = 1; thread < std::min(threads, games); ++thread) workers.emplace_back(work);
    work();
    workers.clear();
    return verdict;
}

Result<> play_games(const Arena& arena, int games, int threads, const Report& report) {
    return play_in_order([&](int game) { return play_game(arena, game); }, games, threads, report);
}

}  // namespace brawl::sim
