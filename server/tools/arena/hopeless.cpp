#include "server/tools/arena/hopeless.hpp"

#include <fmt/format.h>

#include "server/engine/views.hpp"
#include "server/tools/arena/arena.hpp"
#include "server/tools/arena/summary.hpp"
#include "shared/ai/rivals/concession.hpp"
#include "shared/game/concession.hpp"

namespace brawl::sim {

void Hopelessness::note(const engine::GameState& game) {
    const View view = engine::public_view(game);
    const SeatSet leaders = leading_side(view);
    bool all = true;
    for (const SeatId seat : seat_ids(game)) {
        if (view[seat].out || leaders.contains(seat)) continue;
        const bool gives_up = ai::is_hopeless(view, seat);
        if (gives_up) seats.add(seat);
        all = all && gives_up;
    }
    if (all && !unanimous) unanimous = game.turn;
}

std::string hopeless_lines(std::span<const GameResult> results) {
    const auto games = static_cast<int>(results.size());
    int wrong = 0;
    int shortened = 0;
    double saved = 0;
    for (const GameResult& result : results) {
        wrong += result.hopeless.seats.meets(result.outcome.winners) ? 1 : 0;
        const int turns = result.outcome.turns - result.hopeless.unanimous.value_or(result.outcome.turns);
        shortened += turns > 0 ? 1 : 0;
        saved += turns;
    }
    const auto [low, high] = confidence_interval(wrong, games);
    return fmt::format(
        "A bot that would have offered to concede went on to win: {:.1f}% ({:.1f} to {:.1f}%)\n"
        "Concession would shorten {:.1f}% of the games, and save {:.1f} turns a game over all\n",
        100.0 * wrong / games, 100 * low, 100 * high, 100.0 * shortened / games, saved / games);
}

}  // namespace brawl::sim
