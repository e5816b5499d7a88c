#include "client/session/words/record_words.hpp"

#include <algorithm>

#include "client/profile/choices.hpp"
#include "client/session/words/wording.hpp"

namespace brawl::client {
namespace {

using Games = std::span<const PlayedGame>;

bool is_win(const PlayedGame& game) {
    return game.challenge.empty() && game.result == GameResult::won;
}

/// By `name_of` each game, added to `rows`. A game with no name is left out.
std::vector<Wins> wins_by(Games games, const auto& name_of, std::vector<Wins> rows = {}) {
    for (const PlayedGame& game : games) {
        const std::string name = name_of(game);
        if (name.empty() || !game.challenge.empty()) continue;
        auto row = std::ranges::find(rows, name, &Wins::name);
        if (row == rows.end()) row = rows.insert(row, {name});
        ++row->played;
        row->won += is_win(game) ? 1 : 0;
    }
    return rows;
}

std::vector<Wins> most_played_first(std::vector<Wins> rows) {
    std::ranges::stable_sort(rows, std::greater{}, &Wins::played);
    return rows;
}

/// "lieutenants".
std::string rivals_text(std::string_view level) {
    return level == "classic" ? "classic AI" : fmt::format("{}s", level);
}

/// The first win with the highest `score`; null if there is no win.
const PlayedGame* best_win(Games games, const auto& score) {
    const PlayedGame* best = nullptr;
    for (const PlayedGame& game : games) {
        if (is_win(game) && (best == nullptr || score(game) > score(*best))) best = &game;
    }
    return best;
}

const PlayedGame* quickest_win(Games games, const std::string& ruleset) {
    const PlayedGame* best =
        best_win(games, [&](const PlayedGame& game) { return std::pair{game.ruleset == ruleset, -game.turns}; });
    return best != nullptr && best->ruleset == ruleset ? best : nullptr;
}

}  // namespace

Wins wins_in_all(Games games) {
    return wins_by(games, [](const PlayedGame&) { return "All"; }, {{"All"}}).front();
}

std::vector<Wins> wins_by_level(Games games) {
    std::vector<Wins> ladder;
    for (const std::string_view level : std::span(ai_levels).subspan(1)) ladder.push_back({capitalised(level)});
    return wins_by(
        games, [](const PlayedGame& game) { return game.level.empty() ? "Friends only" : capitalised(game.level); },
        std::move(ladder));
}

std::vector<Wins> wins_by_ruleset(Games games) {
    return most_played_first(wins_by(games, [](const PlayedGame& game) { return capitalised(game.ruleset); }));
}

std::vector<Wins> wins_by_people(Games games) {
    return most_played_first(wins_by(games, [](const PlayedGame& game) { return game.people; }));
}

std::vector<Best> bests_of(Games games) {
    const PlayedGame* hardest = best_win(games, [](const PlayedGame& game) { return rank_of_level(game.level); });
    if (hardest == nullptr) return {};
    std::vector<Best> bests;
    if (!hardest->level.empty()) bests.push_back({"Hardest level beaten", capitalised(hardest->level), hardest->key});
    for (const std::string_view ruleset : ruleset_choices) {
        if (const PlayedGame* game = quickest_win(games, std::string{ruleset})) {
            bests.push_back(
                {fmt::format("Quickest {} win", ruleset), plural(game->turns, "{} turn", "{} turns"), game->key});
        }
    }
    const PlayedGame* largest = best_win(games, [](const PlayedGame& game) { return game.stars; });
    bests.push_back({"Largest winning empire", plural(largest->stars, "{} star", "{} stars"), largest->key});
    Best streak{.name = "Most wins in a row"};
    int run = 0;
    int longest = 0;
    for (const PlayedGame& game : games) {
        if (!game.challenge.empty()) continue;
        run = is_win(game) ? run + 1 : 0;
        if (run <= longest) continue;
        longest = run;
        streak.value = grouped(run);
        streak.key = game.key;
    }
    bests.push_back(std::move(streak));
    return bests;
}

std::string distinction_of(Games games, std::string_view key) {
    const auto game = std::ranges::find(games, key, &PlayedGame::key);
    if (game == games.end() || !is_win(*game)) return {};
    const Games before{games.begin(), game};
    if (std::ranges::none_of(before, is_win)) return "Your first win.";
    const auto same_level = [&](const PlayedGame& other) { return is_win(other) && other.level == game->level; };
    if (!game->level.empty() && std::ranges::none_of(before, same_level)) {
        return fmt::format("Your first win against {}.", rivals_text(game->level));
    }
    if (quickest_win(before, game->ruleset) == nullptr) return fmt::format("Your first win in {}.", game->ruleset);
    for (const Best& best : bests_of({games.begin(), game + 1})) {
        if (best.key == key) return fmt::format("A new best. {}: {}.", best.name, best.value);
    }
    return {};
}

std::string game_text(const PlayedGame& game) {
    std::string text = fmt::format("{} · {} seats", capitalised(game.ruleset), game.seats);
    if (!game.level.empty()) text += " · " + rivals_text(game.level);
    if (game.friends > 0) text += plural(game.friends, " · {} friend", " · {} friends");
    return text;
}

LevelSuggestion suggest_level(Games games) {
    constexpr int lowest = 1;
    constexpr int highest = static_cast<int>(ai_levels.size()) - 1;
    const PlayedGame* last = nullptr;
    int in_a_row = 0;
    for (const PlayedGame& game : games) {
        if (!game.challenge.empty() || game.friends > 0 || rank_of_level(game.level) < lowest) continue;
        in_a_row = last != nullptr && last->level == game.level && last->result == game.result ? in_a_row + 1 : 1;
        last = &game;
    }
    if (last == nullptr) return {std::string{ai_levels[lowest]}, "Ensigns are suggested for a first game."};
    const int rank = rank_of_level(last->level);
    const std::string met = rivals_text(last->level);
    const auto step_to = [](int to, const std::string& why) {
        return LevelSuggestion{std::string{ai_levels[to]},
                               fmt::format("{} are suggested: {}.", capitalised(rivals_text(ai_levels[to])), why)};
    };
    if (last->result == GameResult::drawn) return step_to(rank, "your last game was a draw");
    if (last->result == GameResult::lost) {
        if (rank == lowest) return step_to(rank, "they beat you last time");
        return in_a_row >= 2 ? step_to(rank - 1, fmt::format("{} beat you twice running", met))
                             : step_to(rank, "one loss deserves another try");
    }
    if (rank == highest) return step_to(rank, "you beat them, and none are better");
    if (rank == lowest) return step_to(rank + 1, fmt::format("you beat {} last time", met));
    return in_a_row >= 2 ? step_to(rank + 1, fmt::format("you beat {} twice running", met))
                         : step_to(rank, "beat them once more to move up");
}

}  // namespace brawl::client
