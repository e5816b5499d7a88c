#include "shared/game/ruleset.hpp"

#include <fmt/format.h>

#include <charconv>

#include "shared/game/text.hpp"

namespace brawl {

int ResearchRules::steps(Branch branch) const {
    switch (branch) {
        case Branch::weapons: return static_cast<int>(to_hit.size());
        case Branch::drives: return static_cast<int>(speed.size());
        case Branch::sensors: return static_cast<int>(range.size());
        case Branch::terraforming: return terraforming_steps;
    }
    return 0;
}

Abilities abilities_at(const Ruleset& rules, int level, const Research& research) {
    const ResearchRules& tree = rules.research;
    const LevelRules& rung = rules.levels[tree.enabled ? 0 : level];
    const auto figure = [&](Branch branch, const std::vector<int>& steps, int base) {
        const int taken = research[index(branch)];
        return tree.enabled && taken > 0 ? steps[taken - 1] : base;
    };
    return {.to_hit = figure(Branch::weapons, tree.to_hit, rung.to_hit),
            .speed = figure(Branch::drives, tree.speed, rung.speed) * one_square,
            .range = figure(Branch::sensors, tree.range, rung.range) * one_square,
            .scan = figure(Branch::sensors, tree.scan, rules.scan) * one_square,
            .terraforming = tree.enabled ? research[index(Branch::terraforming)] : rung.terraforming};
}

int level_for(const Ruleset& rules, int experience) {
    const auto above = std::ranges::upper_bound(rules.levels, experience, {}, &LevelRules::points);
    return static_cast<int>(above - rules.levels.begin()) - 1;
}

int stars_to_win(const Ruleset& rules, int star_count, int sides) {
    if (rules.goal.replaces_victory()) return rules.goal.stars > 0 ? rules.goal.stars : star_count;
    const std::vector<int>& few = rules.few_sides.victory_percent;
    const int usual =
        (star_count * rules.victory_numerator + rules.victory_denominator - 1) / rules.victory_denominator;
    if (!rules.few_sides.enabled || sides < 2 || sides - 2 >= std::ssize(few)) return usual;
    return std::max(usual, (star_count * few[sides - 2] + 99) / 100);
}

std::optional<ShipTypeIndex> find_ship_type(const Ruleset& rules, std::string_view key) {
    const auto found = std::ranges::find(rules.ships, keyword(key), &ShipType::key);
    if (found == rules.ships.end()) return std::nullopt;
    return found - rules.ships.begin();
}

ShipTypeIndex type_to_build(const Ruleset& rules, ShipClass ship_class, Ore ore) {
    ShipTypeIndex best = 0;
    int most_tons = -1;
    for (ShipTypeIndex type = 0; type < rules.ships.size(); ++type) {
        const ShipType& ship = rules.ships[type];
        if (ship.ship_class == ship_class && ship.ore_tons * one_ton <= ore && ship.ore_tons > most_tons) {
            best = type;
            most_tons = ship.ore_tons;
        }
    }
    return best;
}

Result<Ships> parse_ships(const Ruleset& rules, std::string_view text) {
    constexpr int most = 1'000'000;
    Ships ships;
    while (!text.empty()) {
        const std::string item = keyword(text.substr(0, text.find(',')));
        text.remove_prefix(std::min(text.find(','), text.size() - 1) + 1);
        if (item.empty()) continue;

        const auto equals = item.find('=');
        const auto type = find_ship_type(rules, item.substr(0, equals));
        if (!type) {
            std::string known;
            for (const ShipType& ship : rules.ships) known += (known.empty() ? "" : ", ") + ship.key;
            return std::unexpected(fmt::format("\"{}\" names no ship type; the types are {}", printable(item), known));
        }
        const std::string digits = equals == std::string::npos ? "" : keyword(item.substr(equals + 1));
        int count = -1;
        const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), count);
        if (read.ptr != digits.data() + digits.size() || count < 0 || count > most - ships[*type]) {
            return std::unexpected(fmt::format("\"{}\" needs a count from 0 to {}, as in {}=2", printable(item), most,
                                               rules.ships[*type].key));
        }
        ships[*type] += count;
    }
    return ships;
}

}  // namespace brawl
