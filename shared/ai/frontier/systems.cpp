#include "shared/ai/frontier/systems.hpp"

#include <algorithm>

namespace brawl::ai {
namespace {

/// A fleet that is losing more than it planned to has met more than it planned for.
void allow_retreats(SystemsPlan& systems) {
    if (!systems.rules().retreat.enabled || !systems.style.uses(System::retreat)) return;
    for (Move& move : systems.orders.moves) {
        if (systems.view.stars[move.to].owner) {
            move.retreat_percent = std::clamp(static_cast<int>(100 * systems.style.nerve), 1, 99);
        }
    }
}

void choose_research(SystemsPlan& systems) {
    const Style& style = systems.style;
    if (style.uses(System::research)) {
        systems.orders.frontier.research =
            next_research(systems.view, {1, style.drives, style.sensors, style.terraforming});
    }
}

}  // namespace

bool SystemsPlan::afford(int price) {
    const bool affordable = price <= gold;
    if (affordable) {
        gold -= price;
    } else {
        shortfall += price;
    }
    return affordable;
}

SystemsPlan plan_systems(const View& view, const Campaign& campaign, Orders& orders) {
    constexpr Points ample_gold = 1'000'000;
    SystemsPlan systems{view, campaign, *campaign.style, orders,
                        static_cast<int>(std::min(view.empire.gold / one_point, ample_gold))};
    allow_retreats(systems);
    choose_research(systems);
    build_defences(systems);
    trade_ore(systems);
    post_sentries(systems);
    invest(systems);
    terraform(systems);
    send_gifts(systems);
    return systems;
}

int gold_share(const SystemsPlan& systems) {
    if (!systems.rules().treasury.enabled || !systems.style.uses(System::treasury)) return 0;
    const bool threatened = std::ranges::any_of(systems.campaign.bases,
                                                [&](Node base) { return systems.campaign.outlooks[base].menace > 0; });
    const bool keeps_chest = threatened && systems.rules().defences.enabled;
    const float wanted = static_cast<float>(systems.shortfall) + (keeps_chest ? systems.style.war_chest : 0);
    return static_cast<float>(systems.gold) < wanted ? std::min(99, static_cast<int>(100 * systems.style.mint)) : 0;
}

}  // namespace brawl::ai
