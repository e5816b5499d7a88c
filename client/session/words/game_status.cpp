#include "client/session/words/game_status.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/session/words/wording.hpp"

namespace brawl::client {
namespace {

std::string few_names(const std::vector<std::string>& names) {
    if (names.size() <= 2) return names_in_a_row(names);
    return fmt::format("{}, {} and {} more", names[0], names[1], names.size() - 2);
}

}  // namespace

bool concerns_player(const GameSummary& game) {
    return game.yours || game.asked_for_seat || game.watched;
}

bool waits_for_player(const GameSummary& game) {
    return game.yours && !game.damaged && (game.your_turn || game.seat_requests > 0);
}

std::string status_text(const GameSummary& game, Date now) {
    if (game.phase == GamePhase::over) return game.winners.empty() ? "" : "Won by " + few_names(game.winners);
    std::vector<std::string> parts;
    if (game.asked_for_seat) parts.emplace_back("You have asked for a seat");
    if (game.seat_requests > 0) {
        parts.push_back(plural(game.seat_requests, "{} request for a seat", "{} requests for a seat"));
    }
    if (game.deadline) {
        parts.push_back(clock_text(std::max<std::int64_t>((*game.deadline - now).count(), 0)) + " left");
    }
    if (!game.waiting_for.empty() && (std::ssize(game.waiting_for) > 1 || !game.your_turn)) {
        parts.push_back("Waiting for " + few_names(game.waiting_for));
    }
    return fmt::to_string(fmt::join(parts, " · "));
}

}  // namespace brawl::client
