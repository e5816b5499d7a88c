#include "shared/game/roster.hpp"

#include <fmt/format.h>

namespace brawl {

TypeOrder line_order(const Ruleset& rules, const OwnTypes& own) {
    TypeOrder order;
    const auto add_own = [&](bool in_front) {
        for (std::size_t number = 0; number < own.size(); ++number) {
            if (own[number].hits > 0 && own[number].in_front == in_front) order.add(rules.ships.size() + number);
        }
    };
    add_own(true);
    for (const ShipTypeIndex type : rules.line_order) order.add(type);
    add_own(false);
    return order;
}

TypeOrder firing_order(const Ruleset& rules, const OwnTypes& own) {
    TypeOrder order;
    const auto add_own = [&](bool in_front) {
        for (std::size_t number = own.size(); number-- > 0;) {
            if (own[number].hits > 0 && own[number].in_front == in_front) order.add(rules.ships.size() + number);
        }
    };
    add_own(false);
    for (const ShipTypeIndex type : rules.firing_order) order.add(type);
    add_own(true);
    return order;
}

void Roster::set_own(std::size_t number, const ShipType& type) {
    own_[number] = &type;
    fighters_[number] = fighter_of(type);
    own_count_ = std::max(own_count_, number + 1);
}

const ShipType& Roster::operator[](ShipTypeIndex type) const {
    if (type < rules_->ships.size()) return rules_->ships[type];
    static const ShipType unknown{.name = "unknown ship", .plural = "unknown ships"};
    const std::size_t number = type - rules_->ships.size();
    return number < own_count_ && own_[number] != nullptr ? *own_[number] : unknown;
}

Roster neutral_roster(const Ruleset& rules) {
    Roster roster(rules);
    if (rules.guardians.enabled) roster.set_own(0, rules.guardians.creature);
    return roster;
}

int count_class(const Roster& roster, const Ships& ships, ShipClass ship_class) {
    int count = 0;
    for (ShipTypeIndex type = 0; type < roster.size(); ++type) {
        if (roster[type].ship_class == ship_class) count += ships[type];
    }
    return count;
}

std::int64_t cost_of(const Roster& roster, const Ships& ships) {
    std::int64_t cost = 0;
    for (ShipTypeIndex type = 0; type < roster.size(); ++type) cost += std::int64_t{ships[type]} * roster[type].cost;
    return cost;
}

Ships front_of_line(const Roster& roster, const Ships& ships, int count) {
    Ships front;
    for (const ShipTypeIndex type : line_order(roster.rules(), roster.own())) {
        front[type] = std::clamp(count, 0, ships[type]);
        count -= front[type];
    }
    return front;
}

Length speed_of(const Roster& roster, const Ships& ships, Length owners_speed) {
    if (roster.size() == roster.rules().ships.size()) return owners_speed;
    std::optional<int> slowest;
    for (ShipTypeIndex type = 0; type < roster.size(); ++type) {
        if (ships[type] > 0) slowest = std::min(slowest.value_or(roster[type].pace_percent), roster[type].pace_percent);
    }
    return owners_speed * (100 + slowest.value_or(0)) / 100;
}

std::string describe(const Roster& roster, const Ships& ships) {
    std::string text;
    for (ShipTypeIndex type = 0; type < max_ship_types; ++type) {
        if (ships[type] == 0) continue;
        const ShipType& ship = roster[type];
        text +=
            fmt::format("{}{} {}", text.empty() ? "" : ", ", ships[type], ships[type] == 1 ? ship.name : ship.plural);
    }
    return text.empty() ? "no ships" : text;
}

}  // namespace brawl
