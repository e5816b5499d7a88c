#include "client/session/words/challenge_words.hpp"

#include <algorithm>
#include "client/session/words/sides.hpp"

namespace brawl::client {
namespace {

GoalLine line_for_stars(GoalLine::Kind kind, std::string text, const std::vector<std::string>& stars,
                        const View* view) {
    GoalLine line{.kind = kind, .text = std::move(text), .met = kind == GoalLine::Kind::keep};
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

bool is_held_at_start(const challenge::Challenge& set, const std::string& name) {
    const auto star = std::ranges::find(set.map.stars, name, &MapStar::name);
    return star != set.map.stars.end() && set.stars[star - set.map.stars.begin()].owner == challenger;
}

std::string take_text(const challenge::Challenge& set) {
    const Goal& goal = set.rules->goal;
    const std::string names = names_in_a_row(goal.take);
    if (goal.until == 0) return fmt::format("Take {}", names);
    if (std::ranges::all_of(goal.take, [&](const std::string& star) { return is_held_at_start(set, star); })) {
        return fmt::format("Hold {} in turn {} or later", names, goal.until);
    }
    return fmt::format("Take {}, and hold {} in turn {} or later", names, goal.take.size() == 1 ? "it" : "them",
                       goal.until);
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
    const bool lasted = goal.until == 0 || (view != nullptr && view->turn > goal.until);
    if (!goal.take.empty()) {
        lines.push_back(line_for_stars(GoalLine::Kind::take, take_text(challenge), goal.take, view));
        lines.back().met &= lasted;
    }
    for (const int seat : goal.defeat) {
        lines.push_back(
            {.text = fmt::format("Defeat {}", challenge.seats[seat - 1].name),
             .met = view != nullptr && std::cmp_less_equal(seat, view->seats.size()) && view->seats[seat - 1].out});
    }
    if (goal.until > 0 && goal.take.empty()) {
        lines.push_back({.text = fmt::format("Last until the end of turn {}", goal.until), .met = lasted});
    }
    if (!goal.keep.empty()) {
        const std::string text = fmt::format("Never lose {}", names_in_a_row(goal.keep, "or"));
        lines.push_back(line_for_stars(GoalLine::Kind::keep, text, goal.keep, view));
    }
    return lines;
}

std::string par_text(const challenge::Par& par, Turn turn) {
    const auto medal = challenge::medal_for(par, turn);
    if (!medal) return "Time is up";
    const std::string name{challenge::medal_names[index(*medal)]};
    const int left = par[index(*medal)] - turn + 1;
    return left == 1 ? fmt::format("The last turn for {}", name) : fmt::format("{} turns left for {}", left, name);
}

std::string lateness_text(const challenge::Par& par, Turn turn, Turn arrival) {
    const auto medal = challenge::medal_for(par, turn);
    if (!medal || challenge::medal_for(par, arrival) == medal) return {};
    return fmt::format("Too late for {}, which ends with turn {}", challenge::medal_names[index(*medal)],
                       par[index(*medal)]);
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
    return fmt::format("{} won in turn {}.", names[index(first_of(outcome.winners))], outcome.turns);
}

}  // namespace brawl::client
