#include "client/session/words/officer_words.hpp"

#include <algorithm>
#include <set>

#include "client/session/words/wording.hpp"
#include "shared/game/attention.hpp"
#include "shared/game/text.hpp"

namespace brawl::client {
namespace {

using Why = ai::Advice::Reason;

int attackers_bound_for(const View& view, StarId star) {
    int ships = 0;
    for (const FleetView& fleet : view.fleets) {
        if (fleet.target == star && is_threat(view, fleet)) ships += fleet.ships.total();
    }
    return ships;
}

std::int64_t stars_advised_on(const std::vector<ai::Advice>& advice, std::initializer_list<Why> reasons) {
    std::set<StarId> stars;
    for (const ai::Advice& part : advice) {
        if (std::ranges::count(reasons, part.reason) > 0) stars.insert(part.subject);
    }
    return std::ssize(stars);
}

std::string why_no_orders(ai::Duty duty, const View& view, const Orders& given) {
    const auto threatens = [&](const FleetView& fleet) { return is_threat(view, fleet); };
    const auto is_open = [&](const StarView& star) { return !star.owner && in_range(view, star.position); };
    if (duty == ai::Duty::defend && std::ranges::none_of(view.fleets, threatens)) {
        return "None of your stars is under attack";
    }
    if (duty == ai::Duty::expand && std::ranges::none_of(view.stars, is_open)) return "No neutral star is in range";
    if (idle_stacks(view, given).empty()) return "No ships are idle";
    switch (duty) {
        case ai::Duty::defend: return "No star under attack both needs help and can be saved by idle ships";
        case ai::Duty::expand: return "The idle ships have no neutral star that they could safely take";
        case ai::Duty::reserves: break;
    }
    return "Your idle ships are at the front, on guard or where you told them to gather";
}

std::string defence_report(const std::vector<ai::Advice>& advice) {
    const std::int64_t helped = stars_advised_on(advice, {Why::help});
    const std::int64_t left = stars_advised_on(advice, {Why::escape});
    std::string help = plural(helped, "Help is ordered for {} star", "Help is ordered for {} stars");
    if (left == 0) return help;
    const std::string escape =
        plural(left, "Ships leave {} star that cannot be held", "Ships leave {} stars that cannot be held");
    return helped == 0 ? escape : fmt::format("{}. {}", help, escape);
}

}  // namespace

DutyWords words_of(ai::Duty duty) {
    static constexpr std::array<DutyWords, ai::all_duties.size()> words{{
        {"Defend", "Send help to the stars under attack that need it, and save the ships of those that will fall"},
        {"Expand", "Send enough ships to take the neutral stars that pay best"},
        {"Advance", "Bring the ships that are behind the lines to the front"},
    }};
    return words[index(duty)];
}

std::string reason_text(const View& view, const ai::Advice& advice) {
    const StarView& subject = view.stars[advice.subject];
    const std::string kind = keyword(kind_of_star(subject.body));
    const int attackers = attackers_bound_for(view, subject.id);
    switch (advice.reason) {
        case Why::take: return fmt::format("To take this {}", kind);
        case Why::take_together: return fmt::format("To take this {}, with other ships that arrive then", kind);
        case Why::help:
            return plural(attackers, "To hold {1} against {0} ship", "To hold {1} against {0} ships", subject.name);
        case Why::escape:
            return plural(attackers, "{1} cannot be held against {0} ship, so its own get away",
                          "{1} cannot be held against {0} ships, so its own get away", subject.name);
        case Why::advance: return fmt::format("To the front that faces {}", subject.name);
        case Why::rally: break;
    }
    return "New ships, bound for their rally point as you ordered";
}

std::string report_text(ai::Duty duty, const View& view, const Orders& given, const std::vector<ai::Advice>& advice) {
    if (advice.empty()) return why_no_orders(duty, view, given);
    if (duty == ai::Duty::defend) return defence_report(advice);
    if (duty == ai::Duty::expand) {
        return plural(stars_advised_on(advice, {Why::take, Why::take_together}), "Ships are ordered to {} neutral star",
                      "Ships are ordered to {} neutral stars");
    }
    int ships = 0;
    for (const ai::Advice& part : advice) ships += part.reason == Why::advance ? part.move.ships.total() : 0;
    return plural(ships, "{} ship is ordered to the front", "{} ships are ordered to the front");
}

HelpTopic officers_topic() {
    HelpTopic topic{
        "Officers",
        {{"Routine orders",
          "Each of the three buttons above End turn has an officer draft the orders for one duty, from what "
          "you can see and nothing more. They are ordinary orders: the Orders page gives the reason for "
          "each, and you can change, delete or undo them. Officers use only idle ships, and never attack "
          "a rival."}}};
    for (const ai::Duty duty : ai::all_duties) {
        topic.sections.push_back({std::string{words_of(duty).name}, fmt::format("{}.", words_of(duty).task)});
    }
    topic.sections.push_back({"Leaving a duty on",
                              "The circling arrow beside a duty has it drafted at the start of every turn. One undo "
                              "takes all of that back. A game’s host can switch officers off for everyone."});
    return topic;
}

}  // namespace brawl::client
