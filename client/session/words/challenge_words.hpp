#pragma once

#include "client/session/words/wording.hpp"
#include "shared/challenge/challenge.hpp"

// A challenge's goal and par, as the screens say them.
namespace brawl::client {

struct GoalLine {
    enum class Kind : std::uint8_t { take, keep, other };

    Kind kind = Kind::other;
    std::string text;
    /// How far it has come, such as "2 of 5"; often empty.
    std::string progress;
    /// It holds at present.
    bool met = false;
};

/// One line for each part of the goal. `view` is the player's, or null before the game.
std::vector<GoalLine> goal_lines(const challenge::Challenge& challenge, const View* view = nullptr);

/// Whether some number of stars wins, as it does in every game but a challenge that asks for something else.
inline bool is_won_by_stars(const Ruleset& rules) {
    return !rules.goal.replaces_victory() || rules.goal.stars > 0;
}

/// Whether the player or an ally holds the star of this name, as far as the view knows.
bool holds_goal_star(const View& view, std::string_view name);

/// "Gold in 4 turns or fewer", for the best medal that a win in this turn or later can earn.
std::string par_text(const challenge::Par& par, Turn turn);

/// A warning if a fleet sent in `turn` arrives after the best medal still to be had; otherwise empty.
std::string lateness_text(const challenge::Par& par, Turn turn, Turn arrival);

/// Why the challenge was lost, as a sentence. The view is the player's last.
std::string failure_text(const View& view, const SeatNames& names);

}  // namespace brawl::client
