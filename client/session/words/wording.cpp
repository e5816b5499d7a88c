#include "client/session/words/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cctype>
#include <cmath>

#include "shared/game/odyssey/perks.hpp"
#include "shared/game/production.hpp"

namespace brawl::client {

std::string grouped(std::int64_t number) {
    if (number < 0) return "-" + grouped(-number);
    return number < 1000 ? std::to_string(number) : fmt::format("{},{:03}", grouped(number / 1000), number % 1000);
}

std::string points_text(Points points) {
    return grouped(points / one_point);
}

std::string tons_text(Ore ore, int decimals) {
    const int parts = decimals == 1 ? 10 : 100;
    return fmt::format("{}.{:0{}}", grouped(ore / one_ton), ore % one_ton * parts / one_ton, decimals);
}

std::string chance_text(std::optional<double> chance) {
    if (!chance) return "...";
    constexpr double rounding_error = 1e-12;
    if (*chance > 0.99 && *chance < 1 - rounding_error) return ">99%";
    if (*chance < 0.01 && *chance > rounding_error) return "<1%";
    return fmt::format("{}%", std::lround(*chance * 100));
}

std::string in_turns(std::optional<int> turns) {
    if (!turns) return "not soon";
    return *turns <= 1 ? "this turn" : fmt::format("in {} turns", *turns);
}

std::string clock_text(std::int64_t seconds) {
    if (seconds >= 86'400) return fmt::format("{} d {} h", seconds / 86'400, seconds % 86'400 / 3600);
    if (seconds >= 3600) return fmt::format("{} h {} min", seconds / 3600, seconds % 3600 / 60);
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string capitalised(std::string_view text) {
    std::string result(text);
    if (!result.empty()) result[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(result[0])));
    return result;
}

std::string names_in_a_row(const std::vector<std::string>& names, std::string_view last_joint) {
    if (names.size() < 2) return names.empty() ? "" : names.front();
    return fmt::format("{} {} {}", fmt::join(names.begin(), names.end() - 1, ", "), last_joint, names.back());
}

std::string class_counts(const Roster& roster, const Ships& ships) {
    return fmt::format("{} · {}", count_class(roster, ships, ShipClass::attack),
                       count_class(roster, ships, ShipClass::defence));
}

std::string seat_label(const View& view, const SeatNames& names, std::optional<SeatId> seat) {
    if (!seat) return "Neutral";
    if (seat == view.seat) return "You";
    return index(*seat) < names.size() ? names[index(*seat)] : fmt::format("Seat {}", index(*seat) + 1);
}

std::string kind_of_star(const StarBody& body) {
    if (body.job == Job::well) return body.landmark == Landmark::beacon ? "Beacon" : "Well";
    return fmt::format("{} {}", capitalised(colour_names[index(body.colour)]),
                       body.job == Job::mine ? "mine" : "shipyard");
}

std::string yield_text(const Ruleset& rules, const StarBody& body, int stars_owned, const OdysseyEmpire& owner) {
    const std::string kind = kind_of_star(body);
    if (body.job == Job::well) {
        return rules.spells.enabled ? fmt::format("{} · {} aether a turn", kind, rules.veil.aether) : kind;
    }
    const Perks perks(rules, owner.lore);
    const Points output = output_of(rules, body, stars_owned) * output_percent(perks, owner.stars_behind) / 100;
    if (body.job == Job::shipyard) return fmt::format("{} · {} a turn", kind, points_text(output));
    const int share = std::min(100, perks[brawl::Effect::mine_ships]);
    return fmt::format("{} · {} t{} a turn", kind, tons_text(ore_of(rules, body, stars_owned), 2),
                       share > 0 ? " and " + points_text(output * share / 100) : "");
}

std::string relic_text(const Ruleset& rules, Relic relic) {
    switch (relic) {
        case Relic::attack: return fmt::format("+{}% on attack dice", rules.relics.attack_bonus);
        case Relic::defence: return fmt::format("+{}% on defence dice", rules.relics.defence_bonus);
        case Relic::extra_hit:
            return plural(rules.relics.extra_hits, "protection from {} hit in each battle",
                          "protection from {} hits in each battle");
        case Relic::none: break;
    }
    return {};
}

std::string retreat_text(const Ruleset& rules) {
    return fmt::format(
        "A fleet can be told to fall back to your nearest star once it has lost a share of its ships. The enemy's fire "
        "then stops at {}% lost, or at that share if it is more.",
        rules.retreat.toll_percent);
}

std::string abilities_text(const Abilities& abilities) {
    return fmt::format("{}% to hit · speed {} · range {}", abilities.to_hit, abilities.speed / one_square,
                       abilities.range / one_square);
}

std::string gains_text(const Abilities& before, const Abilities& after) {
    std::vector<std::string> gains;
    if (after.to_hit != before.to_hit) gains.push_back(fmt::format("{}% to hit", after.to_hit));
    if (after.speed != before.speed) gains.push_back(fmt::format("speed {}", after.speed / one_square));
    if (after.range != before.range) gains.push_back(fmt::format("range {}", after.range / one_square));
    if (after.scan != before.scan) gains.push_back(fmt::format("scan {}", after.scan / one_square));
    if (after.terraforming != before.terraforming) gains.push_back(fmt::format("terraforming {}", after.terraforming));
    return fmt::to_string(fmt::join(gains, ", "));
}

}  // namespace brawl::client
