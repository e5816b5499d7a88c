#pragma once

#include <functional>
#include <string>
#include <vector>

#include "server/engine/new_game.hpp"
#include "server/tools/arena/course.hpp"
#include "server/tools/arena/hopeless.hpp"
#include "shared/ai/profile.hpp"

namespace brawl::sim {

struct Entrant {
    /// As it was typed.
    std::string name;
    ai::BotSpec bot;
    /// Changes to its personality's figures.
    std::vector<ai::Tweak> tweaks;
    ai::Training training;
    int team = 0;
    std::optional<PeopleId> people;
};

/// Reads a bot and any tweaks: `captain:raider/odds=0.7/ignore=market`.
Result<Entrant> parse_entrant(std::string_view text);

struct Arena {
    RulesetPtr rules;
    /// One for each seat.
    std::vector<Entrant> entrants;
    std::uint64_t seed = 0;
    std::optional<int> stars_per_seat;
    std::optional<Map> map;
    std::optional<Shape> shape;
    /// Whether hopeless bots concede, and whether to note who would have.
    bool concede = false;
    bool note_hopeless = false;

    /// The list moves one seat on with each game, and a map lasts until every entrant has had every seat.
    std::size_t entrant_at(int game, std::size_t seat) const;
    SeatId first_entrants_seat(int game) const { return static_cast<SeatId>(game % entrants.size()); }
    engine::GameSetup setup_of(int game) const;
};

/// Processor time over a sample of one bot's turns.
struct ThinkingTime {
    double seconds = 0;
    int turns = 0;
};

struct GameResult {
    int game = 0;
    Outcome outcome;
    /// The turn of the first battle between seats.
    std::optional<Turn> first_clash;
    std::uint64_t hash = 0;
    /// Both by seat.
    std::vector<ThinkingTime> thinking;
    std::vector<Relic> first_relic;
    /// Its star counts are dropped once they have been reported.
    GameCourse course;
    std::optional<SeatId> leader_at_half_time;
    double share_after_last_change_of_lead = 0;
    Hopelessness hopeless;
};

/// Sees each turn's state and orders before they resolve.
using TurnWatcher = std::function<void(const engine::GameState&, std::span<const Orders>)>;

/// Depends on the arena and the game's number alone, but for its times. Fails if a bot gives an illegal order.
Result<GameResult> play_game(const Arena& arena, int game, const TurnWatcher& watcher = {});

using Report = std::function<void(const GameResult&)>;

/// Plays games 0 to `games` - 1 and reports them in that order, one at a time.
Result<> play_in_order(const std::function<Result<GameResult>(int)>& play, int games, int threads,
                       const Report& report);
Result<> play_games(const Arena& arena, int games, int threads, const Report& report);

}  // namespace brawl::sim
