#include "server/host/lobby/score.hpp"

#include <algorithm>

#include "shared/game/text.hpp"

namespace brawl::host {
namespace {

/// Of each player. Bots can play far more, and a lobby must not wait for them to be read.
constexpr int most_games_scored = 1000;

/// Whether each of a game's players won it.
using Fates = std::map<PlayerId, bool>;
/// The latest first.
using GamesTogether = std::map<GameId, Fates, std::greater<>>;

std::vector<PlayerId> seated_players(const Game& game) {
    std::vector<PlayerId> players;
    for (const SeatId seat : game.seat_ids()) {
        if (game.seat(seat).player() != 0) players.push_back(game.seat(seat).player());
    }
    return players;
}

GamesTogether games_together(const Game& game, const std::vector<PlayerId>& players, store::Database& database) {
    GamesTogether games;
    for (const PlayerId player : players) {
        for (const auto& row : database.results_of(player, most_games_scored)) games[row.game][player] = row.won;
    }
    for (const store::ResultRow& row : game.results) {
        if (game.seat_of(row.player)) games[row.game][row.player] = row.won;
    }
    std::erase_if(games, [](const auto& each) { return each.second.size() < 2; });
    return games;
}

std::optional<bool> fate_of(const Fates& fates, PlayerId player) {
    const auto found = fates.find(player);
    return found == fates.end() ? std::nullopt : std::optional(found->second);
}

v1::Score::Entry entry_of(PlayerId player, const GamesTogether& games) {
    v1::Score::Entry entry;
    entry.set_player(player);
    for (const auto& [id, fates] : games) {
        const auto won = fate_of(fates, player);
        if (!won) continue;
        entry.set_games(entry.games() + 1);
        if (*won) entry.set_wins(entry.wins() + 1);
        if (entry.wins() == entry.games()) entry.set_streak(entry.wins());
    }
    return entry;
}

v1::Score tally(const std::vector<PlayerId>& players, const GamesTogether& games) {
    const auto count = [&](const auto& holds) {
        return static_cast<std::uint32_t>(std::ranges::count_if(games, holds, &GamesTogether::value_type::second));
    };
    std::vector<v1::Score::Entry> entries;
    entries.reserve(players.size());
    for (const PlayerId player : players) entries.push_back(entry_of(player, games));
    std::ranges::stable_sort(entries, std::greater{}, &v1::Score::Entry::wins);

    v1::Score score;
    score.set_games(games.size());
    score.set_won_by_none(
        count([](const Fates& fates) { return std::ranges::none_of(fates, &Fates::value_type::second); }));
    for (const v1::Score::Entry& entry : entries) {
        v1::Score::Entry& added = *score.add_entries() = entry;
        for (const v1::Score::Entry& rival : entries) {
            added.add_wins_over(count([&](const Fates& fates) {
                return fate_of(fates, entry.player()) == true && fate_of(fates, rival.player()) == false;
            }));
        }
    }
    return score;
}

}  // namespace

void record_results(Game& game, SeatSet winners) {
    const std::vector<PlayerId> players = seated_players(game);
    if (players.size() < 2) return;
    for (const PlayerId player : players) {
        game.results.push_back({.player = player, .game = game.id(), .won = winners.contains(*game.seat_of(player))});
        game.writes().results.push_back(game.results.back());
    }
}

std::optional<v1::Score> score_in(const Game& game, store::Database& database) try {
    const std::vector<PlayerId> players = seated_players(game);
    if (players.size() < 2) return std::nullopt;
    const GamesTogether games = games_together(game, players, database);
    return games.empty() ? std::nullopt : std::optional(tally(players, games));
} catch (const std::exception& error) {
    // Friends can play without it.
    game.log("the score cannot be read: " + printable(error.what(), 200), Log::Topic::faults);
    return std::nullopt;
}

}  // namespace brawl::host
