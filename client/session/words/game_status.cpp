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

std::string awaited_names(const GameSummary& game, std::string_view you) {
    std::vector<std::string> names = game.waiting_for;
    if (!game.your_turn) return few_names(names);
    const auto own = std::ranges::find(names, you);
    // They may go by another name in this game.
    if (own == names.end()) return fmt::format("you and {} more", names.size() - 1);
    names.erase(own);
    names.insert(names.begin(), "you");
    return few_names(names);
}

}  // namespace

bool concerns_player(const GameSummary& game) {
    return game.yours || game.asked_for_seat || game.watched;
}

bool waits_for_player(const GameSummary& game) {
    return game.yours && !game.damaged && (game.your_turn || game.seat_requests > 0);
}

std::string status_text(const GameSummary& game, Date now, std::string_view you) {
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
        parts.push_back("Waiting for " + awaited_names(game, you));
    }
    return fmt::to_string(fmt::join(parts, " · "));
}

}  // namespace brawl::client
