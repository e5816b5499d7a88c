#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

#include "shared/game/view.hpp"

// Figures and names as the game screen writes them.
namespace brawl::client {

/// Players' names, by seat.
using SeatNames = std::vector<std::string>;

/// "12,500".
std::string grouped(std::int64_t number);
/// The one of two whole phrases that suits the count, which fills its first placeholder.
template <class... Values>
std::string plural(std::int64_t count, fmt::format_string<std::string, const Values&...> one,
                   fmt::format_string<std::string, const Values&...> many, const Values&... values) {
    return fmt::format(count == 1 ? one : many, grouped(count), values...);
}
/// Whole points or gold, rounded down.
std::string points_text(Points points);
/// "2.4", or "0.65" with two decimals; rounded down, so that a ton shown is a ton held.
std::string tons_text(Ore ore, int decimals = 1);
/// Never rounds to a certainty: "94%", ">99%", "<1%". Dots while it is being worked out.
std::string chance_text(std::optional<double> chance);
/// "this turn", "in 3 turns", or "not soon" for nothing.
std::string in_turns(std::optional<int> turns);
/// "0:38", "2 h 5 min", "3 d 4 h".
std::string clock_text(std::int64_t seconds);
std::string capitalised(std::string_view text);
/// "Ford", "Ford and Picket", "Ford, Picket and Hearth".
std::string names_in_a_row(const std::vector<std::string>& names, std::string_view last_joint = "and");
/// Attack class, then defence class: "6 · 4".
std::string class_counts(const Roster& roster, const Ships& ships);
/// "You" for the view's seat, "Neutral" for none.
std::string seat_label(const View& view, const SeatNames& names, std::optional<SeatId> seat);
/// "Yellow shipyard".
std::string kind_of_star(const StarBody& body);
/// "Yellow shipyard · 120 a turn", in an empire of this many stars with these traits and doctrines.
std::string yield_text(const Ruleset& rules, const StarBody& body, int stars_owned, const OdysseyEmpire& owner = {});
/// What a relic gives its owner.
std::string relic_text(const Ruleset& rules, Relic relic);
/// What an order to retreat does.
std::string retreat_text(const Ruleset& rules);
/// "70% to hit · speed 2 · range 10".
std::string abilities_text(const Abilities& abilities);
/// What changes between two sets of abilities: "75% to hit, speed 3".
std::string gains_text(const Abilities& before, const Abilities& after);

}  // namespace brawl::client
