#include "client/map/odyssey/lore_lines.hpp"

#include <fmt/format.h>

#include "client/map/odyssey/landmarks.hpp"
#include "client/session/odyssey/words.hpp"
#include "shared/game/odyssey/card_text.hpp"

namespace brawl::client {

std::string describe_gate(const View& view, Point gate) {
    const Gate* found = view.space.gate_at(gate);
    if (found == nullptr) return {};
    return fmt::format("Gate {}: this star is also on the Veil’s rim. Its holder can reach every star in the Veil.",
                       gate_letter(view.space, *found));
}

std::string describe_terrain(const View& view, Point centre) {
    const Ruleset& rules = *view.rules;
    if (!view.space.in_veil(centre)) {
        const bool drifts = view.seat && abilities_of(view, *view.seat).drifts;
        return fmt::format("Nebula\nIt hides the fleets in it from scans. Flight through it takes {}% longer{}.",
                           rules.nebulae.drag_percent, drifts ? ", but not for you" : "");
    }
    return fmt::format(
        "The Veil\nA second plane, entered at the gates. Fleets fly {}% faster here, scans reach {}, and "
        "garrisons do not work.{}",
        rules.veil.speed_percent - 100, plural(rules.veil.scan, "{} square", "{} squares"),
        rules.beacons.enabled ? "\n" + beacon_rule(view) : "");
}

std::string lore_of_star(const View& view, const StarView& star) {
    const Ruleset& rules = *view.rules;
    std::string text;
    const auto add = [&](const std::string& line) { text += "\n" + line; };
    if (star.body.find == Find::guardian) {
        const ShipType& creature = rules.guardians.creature;
        add(find_text(rules, Find::guardian));
        add(fmt::format("Attack dice {} · defence dice {} · hits {}", creature.attack_dice, creature.defence_dice,
                        creature.hits));
    } else if (star.body.find != Find::none) {
        add(fmt::format("For the first to take it by turn {}: {}", rules.finds.last_turn,
                        find_text(rules, star.body.find)));
    }
    if (star.body.landmark == Landmark::beacon) add(beacon_rule(view));
    if (star.body.landmark == Landmark::gate) add(describe_gate(view, star.position));
    if (star.ward.amount > 0 && star.ward.until >= view.turn) {
        add(fmt::format("Ward: its defence dice gain {} through turn {}.", star.ward.amount, star.ward.until));
    }
    for (const Vision& vision : view.empire.odyssey.visions) {
        if (vision.star == star.id && vision.until >= view.turn)
            add(fmt::format("Far sight through turn {}.", vision.until));
    }
    return text;
}

std::string lore_of_fleet(const View& view, const FleetView& fleet) {
    if (fleet.cloak)
        return fmt::format("\nCloaked: unseen until it arrives, when its attack dice gain {}.", *fleet.cloak);
    const bool hidden = !view.space.in_veil(fleet.position) && view.space.in_nebula(fleet.position);
    return hidden ? "\nIn a nebula, which hides it from scans." : "";
}

}  // namespace brawl::client
