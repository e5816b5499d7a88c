#include "server/tools/tuner/trial.hpp"

#include <numeric>

namespace brawl::sim {
namespace {

Showing showing_in(const GameResult& result, const Arena& arena) {
    const SeatId seat = arena.first_entrants_seat(result.game);
    Showing showing{.won = result.outcome.winners.contains(seat)};
    for (const std::vector<int>& stars : result.course.stars) {
        const double all = std::max(1, std::accumulate(stars.begin(), stars.end(), 0));
        showing.presence += stars[index(seat)] / all / static_cast<double>(result.course.stars.size());
    }
    return showing;
}

}  // namespace

Result<std::vector<std::array<Showing, 2>>> play_pairs(const Trial& trial, int first, std::span<const Versions> pairs) {
    const auto arenas = static_cast<int>(trial.pool.size());
    const auto arena_of = [&](int job) -> const Arena& { return trial.pool[(first + job / 2) % arenas]; };
    const auto play = [&](int job) { return pairs[job / 2][job % 2](arena_of(job), (first + job / 2) / arenas); };
    std::vector<std::array<Showing, 2>> showings(pairs.size());
    int done = 0;
    const auto note = [&](const GameResult& result) {
        showings[done / 2][done % 2] = showing_in(result, arena_of(done));
        ++done;
    };
    const auto played = play_in_order(play, 2 * static_cast<int>(pairs.size()), trial.threads, note);
    if (!played) return std::unexpected(played.error());
    return showings;
}

}  // namespace brawl::sim
