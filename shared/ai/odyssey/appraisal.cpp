#include <algorithm>

#include "shared/ai/odyssey/decisions.hpp"
#include "shared/game/odyssey/beacons.hpp"
#include "shared/game/odyssey/exploration.hpp"

namespace brawl::ai {
namespace {

/// No conquest pays for this, so the star is left alone.
constexpr float shunned = -1e7F;
/// Charts are worth something to a player, and little to a bot, which plans only what is in range.
constexpr float charts_worth = 300;
/// About the experience between two levels.
constexpr float points_a_discovery = 50;
constexpr int turns_of_assault = 8;
/// A fleet that can break a rival's count must be built and brought to a gate, long before the assault.
constexpr float turns_to_muster = 16;
/// While its own count runs.
constexpr int ships_at_a_beacon = 2;

float worth_of_find(const Setting& setting, const Style& style, Find find, Turn turn) {
    const Ruleset& rules = setting.rules;
    const float discovery = rules.discoveries.enabled ? style.discovery_worth : 0;
    if (find == Find::guardian) return style.uses(System::guardians) ? discovery : shunned;
    if (!style.uses(System::finds) || turn + shortest_flight(rules) - 1 > rules.finds.last_turn) return 0;
    switch (find) {
        case Find::derelict: return setting.catalogue.worth(ships_of(rules, rules.finds.derelict));
        case Find::ore: return static_cast<float>(rules.finds.ore_tons) * style.ore_worth;
        case Find::charts: return charts_worth;
        case Find::discovery: return discovery;
        default: return 0;
    }
}

/// From 0 to 1: how much a count of this many turns presses.
float nearness_of(const BeaconRules& rules, float lead, int turns_left) {
    return std::clamp(1 - static_cast<float>(turns_left - rules.turns) / std::max(1.0F, lead), 0.0F, 1.0F);
}

/// Other conquests would use up the ships that must gather at its gates.
void attack_only_beacons(const View& view, SeatSet leaders, Board& board) {
    const Side side = side_of(view.seat);
    // It may yet win by stars first.
    if (10 * view[*view.seat].stars >= 9 * stars_to_win(*view.rules, view.star_count)) return;
    const Chart& chart = board.setting->chart;
    const auto is_a_way_in = [&](Node node) {
        return chart[node].body.landmark == Landmark::gate || chart[node].body.job == Job::well;
    };
    bool has_way_in = false;
    for (Node node = 0; node < chart.size(); ++node) {
        has_way_in = has_way_in || (board.posts[node].owner == side && is_a_way_in(node));
    }
    for (Node node = 0; node < chart.size(); ++node) {
        if (!board.is_rival(side, board.posts[node].owner)) continue;
        const bool counts = chart[node].body.landmark == Landmark::beacon && leaders.contains(*chart[node].owner);
        if (has_way_in ? !counts : !is_a_way_in(node)) board.posts[node].spared_by |= bit(side);
    }
}

/// It wants beacons for their experience, races for them as the count grows short, guards a count of its own, and falls
/// on a rival whose count is running out.
void appraise_beacons(const View& view, Setting& setting, Board& board, Style& style) {
    const BeaconRules& rules = view.rules->beacons;
    const int wait = std::max(0, rules.first_turn - view.turn);
    const float lit_turns = std::max(0.0F, style.horizon - 2 * static_cast<float>(wait));
    const float learning =
        static_cast<float>(rules.experience) * lit_turns * style.discovery_worth / points_a_discovery;
    const auto lead = beacon_lead(view);
    const bool leads = lead && lead->side.contains(*view.seat);
    const int turns_left = lead ? lead->last_turn - view.turn + 1 : 0;
    const float race =
        nearness_of(rules, style.beacon_lead, wait + count_length(*view.rules, view.space, view.turn + wait));
    const float notice = leads ? style.beacon_lead : std::max(style.beacon_lead, turns_to_muster);
    const float pressure = lead ? nearness_of(rules, notice, turns_left) : 0;
    const int own = beacons_held_by(view, side_of_seat(view, *view.seat));
    const float hope = own + 1 >= beacons_to_win(*view.rules, view.space) ? 2 : 1;
    for (Node node = 0; node < setting.chart.size(); ++node) {
        const StarView& star = setting.chart[node];
        if (star.body.landmark != Landmark::beacon) continue;
        const bool winning = lead && !leads && star.owner && lead->side.contains(*star.owner);
        setting.prize[node] +=
            learning + style.beacon_worth * std::max(race * hope, winning ? pressure * style.alarm : 0);
        if (star.owner != view.seat) continue;
        setting.terrain[node].anchor = style.beacon_anchor * std::max(race, leads ? 2 * pressure : 0);
        setting.terrain[node].vital = leads && turns_left <= rules.turns;
        if (leads && !setting.terrain[node].vital) board.keep_a_guard(node, ships_at_a_beacon);
    }
    if (lead && !leads && turns_left <= turns_of_assault) attack_only_beacons(view, lead->side, board);
    // An assault needs some turns to gather and fly, and a count that is longer than the shortest gives it them.
    const int last_turns = std::max(rules.turns, std::min(view.beacon_count.turns + turns_left, turns_of_assault));
    if (!lead || leads || turns_left >= last_turns) return;
    // The game is lost unless one of them falls, so the usual caution is waste.
    const float urgency = 1 - static_cast<float>(turns_left) / static_cast<float>(last_turns);
    style.odds -= urgency * std::max(0.0F, style.odds - 0.3F);
    style.caution *= 1 - urgency;
    style.longest_strike += 3;
    style.raid = 1;
}

}  // namespace

void appraise_odyssey(const View& view, Setting& setting, Board& board, Style& style) {
    const Ruleset& rules = *view.rules;
    if (!has_odyssey_systems(rules)) return;
    style.envy = std::max(style.envy, style.odyssey_envy);
    if (rules.guards.enabled || rules.guardians.enabled) {
        style.guard_losses = style.toll;
        style.neutral_overkill = std::max(style.neutral_overkill, style.guard_overkill);
    }
    const bool casts = rules.spells.enabled && style.uses(System::spells);
    const float well = casts ? static_cast<float>(rules.veil.aether) * style.aether_worth * style.horizon / 2 : 0;
    for (Node node = 0; node < setting.chart.size(); ++node) {
        const StarBody& body = setting.chart[node].body;
        float& prize = setting.prize[node];
        if (!setting.chart[node].owner) prize += worth_of_find(setting, style, body.find, view.turn);
        if (body.landmark == Landmark::gate && style.uses(System::veil)) prize += style.gate_worth;
        if (body.job == Job::well) prize += style.uses(System::veil) ? well : shunned;
    }
    if (rules.beacons.enabled && style.uses(System::beacons)) appraise_beacons(view, setting, board, style);
}

}  // namespace brawl::ai
