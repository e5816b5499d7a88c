#include <algorithm>

#include "shared/ai/odyssey/decisions.hpp"
#include "shared/game/odyssey/exploration.hpp"

namespace brawl::ai {
namespace {

/// No conquest pays for this, so the star is left alone.
constexpr float shunned = -1e7F;
/// Charts are worth something to a player, and little to a bot, which plans only what is in range.
constexpr float charts_worth = 300;

float worth_of_find(const Setting& setting, const Style& style, Find find) {
    const Ruleset& rules = setting.rules;
    const float discovery = rules.discoveries.enabled ? style.discovery_worth : 0;
    if (find == Find::guardian) return style.uses(System::guardians) ? discovery : shunned;
    if (!style.uses(System::finds)) return 0;
    switch (find) {
        case Find::derelict: return setting.catalogue.worth(ships_of(rules, rules.finds.derelict));
        case Find::ore: return static_cast<float>(rules.finds.ore_tons) * style.ore_worth;
        case Find::charts: return charts_worth;
        case Find::discovery: return discovery;
        default: return 0;
    }
}

int beacons_of_side(const View& view, SeatId seat) {
    int held = 0;
    for (const SeatId other : first_seats(view.seats.size())) {
        if (pact_between(view, seat, other) == PactLevel::alliance) held += view[other].beacons;
    }
    return held;
}

/// It races for the beacons as their day nears, guards a majority, and falls on a rival who has one.
void appraise_beacons(const View& view, Setting& setting, Style& style) {
    const BeaconRules& rules = view.rules->beacons;
    const float wait = static_cast<float>(rules.first_turn - view.turn);
    const float nearness = std::clamp(1 - wait / std::max(1.0F, style.beacon_lead), 0.0F, 1.0F);
    const int needed = beacons_to_win(view.space);
    const int own = beacons_of_side(view, *view.seat);
    const float hope = own + 1 >= needed ? 2 : 1;
    bool alarmed = false;
    for (Node node = 0; node < setting.chart.size(); ++node) {
        const StarView& star = setting.chart[node];
        if (star.body.landmark != Landmark::beacon) continue;
        const bool winning = star.owner && is_hostile(view, star.owner) && beacons_of_side(view, *star.owner) >= needed;
        alarmed |= winning;
        setting.prize[node] += style.beacon_worth * nearness * (winning ? style.alarm : hope);
        if (star.owner != view.seat) continue;
        setting.terrain[node].anchor = style.beacon_anchor * nearness * (own >= needed ? 2 : 1);
        setting.terrain[node].vital = own >= needed && wait <= 0;
    }
    if (!alarmed || view.beacon_count.turns == 0) return;
    // The game is lost unless one of them falls, so the usual caution is waste.
    const float urgency = static_cast<float>(view.beacon_count.turns) / static_cast<float>(rules.turns);
    style.odds -= urgency * std::max(0.0F, style.odds - 0.3F);
    style.caution *= 1 - urgency;
    style.longest_strike += 3;
    style.raid = 1;
}

}  // namespace

void appraise_odyssey(const View& view, Setting& setting, Board& /*board*/, Style& style) {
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
        if (!setting.chart[node].owner) prize += worth_of_find(setting, style, body.find);
        if (body.landmark == Landmark::gate && style.uses(System::veil)) prize += style.gate_worth;
        if (body.job == Job::well) prize += style.uses(System::veil) ? well : shunned;
    }
    if (rules.beacons.enabled && style.uses(System::beacons)) appraise_beacons(view, setting, style);
}

}  // namespace brawl::ai
