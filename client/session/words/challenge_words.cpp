#include "client/session/words/challenge_words.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace brawl::client {
namespace {

/// "Ford", "Ford and Picket", "Ford, Picket and Hearth".
std::string names_in_a_row(const std::vector<std::string>& names) {
    if (names.size() == 1) return names.front();
    return fmt::format("{} and {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

GoalLine line_for_stars(GoalLine::Kind kind, fmt::format_string<std::string> words,
                        const std::vector<std::string>& stars, const View* view) {
    GoalLine line{.kind = kind, .text = fmt::format(words, names_in_a_row(stars))};
    if (view == nullptr) return line;
    const auto held =
        std::ranges::count_if(stars, [&](const std::string& star) { return holds_goal_star(*view, star); });
    line.met = held == std::ssize(stars);
    if (kind == GoalLine::Kind::take && stars.size() > 1) line.progress = fmt::format("{} of {}", held, stars.size());
    return line;
}

GoalLine line_for_count(int wanted, const View* view) {
    GoalLine line{.text = plural(wanted, "Hold {} star", "Hold {} stars")};
    if (view == nullptr) return line;
    int held = 0;
    for (const SeatId seat : first_seats(view->seats.size())) held += is_allied(*view, seat) ? (*view)[seat].stars : 0;
    line.progress = fmt::format("{} of {}", held, wanted);
    line.met = held >= wanted;
    return line;
}

}  // namespace

bool holds_goal_star(const View& view, std::string_view name) {
    const StarView* star = challenge::star_named(view, name);
    return star != nullptr && star->owner && pact_between(view, challenger, *star->owner) == PactLevel::alliance;
}

std::vector<GoalLine> goal_lines(const challenge::Challenge& challenge, const View* view) {
    const Goal& goal = challenge.rules->goal;
    std::vector<GoalLine> lines;
    if (!goal.replaces_victory()) {
        lines.push_back({.text = challenge.rules->beacons.enabled ? "Win by stars or by the beacons" : "Win the game",
                         .met = view != nullptr && view->outcome && view->outcome->winners.contains(challenger)});
    }
    if (goal.stars > 0) lines.push_back(line_for_count(goal.stars, view));
    if (!goal.take.empty()) {
        lines.push_back(goal.until > 0 ? line_for_stars(GoalLine::Kind::take, "Hold {}", goal.take, view)
                                       : line_for_stars(GoalLine::Kind::take, "Take {}", goal.take, view));
    }
    for (const int seat : goal.defeat) {
        lines.push_back(
            {.text = fmt::format("Defeat {}", challenge.seats[seat - 1].name),
             .met = view != nullptr && std::cmp_less_equal(seat, view->seats.size()) && view->seats[seat - 1].out});
    }
    if (goal.until > 0) {
        lines.push_back({.text = lines.empty() ? fmt::format("Last until the end of turn {}", goal.until)
                                               : fmt::format("That counts from turn {}", goal.until),
                         .met = view != nullptr && view->turn > goal.until});
    }
    if (!goal.keep.empty()) lines.push_back(line_for_stars(GoalLine::Kind::keep, "Never lose {}", goal.keep, view));
    return lines;
}

std::string par_text(const challenge::Par& par, Turn turn) {
    const auto medal = challenge::medal_for(par, turn);
    if (!medal) return "Time is up";
    const std::string name{challenge::medal_names[index(*medal)]};
    const int left = par[index(*medal)] - turn + 1;
    return left == 1 ? fmt::format("The last turn for {}", name) : fmt::format("{} turns left for {}", left, name);
}

std::string failure_text(const View& view, const SeatNames& names) {
    const Outcome& outcome = *view.outcome;
    const auto gave_up = [](const Event& event) {
        return event.kind == EventKind::seat_resigned && event.seat == challenger;
    };
    if (std::ranges::any_of(view.report.events, gave_up)) return fmt::format("You resigned in turn {}.", outcome.turns);
    for (const std::string& star : view.rules->goal.keep) {
        if (!holds_goal_star(view, star)) return fmt::format("{} fell in turn {}.", star, outcome.turns);
    }
    if (view[challenger].out) return fmt::format("Your last star fell in turn {}.", outcome.turns);
    if (outcome.ending == Ending::turn_limit || outcome.winners.empty()) {
        return fmt::format("Turn {} was the last, and the goal was not met.", outcome.turns);
    }
    return fmt::format("{} won in turn {}.", names[std::countr_zero(outcome.winners.bits)], outcome.turns);
}

}  // namespace brawl::client
