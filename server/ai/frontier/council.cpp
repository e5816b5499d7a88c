#include "server/ai/frontier/council.hpp"

#include <algorithm>

namespace brawl::ai {
namespace {

/// A fleet that is losing more than it planned to has met more than it planned for.
void allow_retreats(Council& council) {
    if (!council.rules().retreat.enabled || !council.style.uses(System::retreat)) return;
    for (Move& move : council.orders.moves) {
        if (council.view.stars[move.to].owner) {
            move.retreat_percent = std::clamp(static_cast<int>(100 * council.style.nerve), 1, 99);
        }
    }
}

void choose_research(Council& council) {
    const Style& style = council.style;
    if (style.uses(System::research)) {
        council.orders.frontier.research =
            next_research(council.view, {1, style.drives, style.sensors, style.terraforming});
    }
}

}  // namespace

bool Council::afford(int price) {
    const bool affordable = price <= gold;
    if (affordable) {
        gold -= price;
    } else {
        shortfall += price;
    }
    return affordable;
}

Council hold_council(const View& view, const Campaign& campaign, std::uint64_t seed, Orders& orders) {
    constexpr Points ample_gold = 1'000'000;
    Council council{view, campaign, *campaign.style, orders,
                    static_cast<int>(std::min(view.empire.gold / one_point, ample_gold))};
    allow_retreats(council);
    choose_research(council);
    build_defences(council);
    trade_ore(council);
    post_sentries(council);
    invest(council);
    terraform(council);
    conduct_diplomacy(council, seed);
    send_gifts(council);
    return council;
}

int gold_share(const Council& council) {
    if (!council.rules().treasury.enabled || !council.style.uses(System::treasury)) return 0;
    const bool threatened = std::ranges::any_of(council.campaign.bases,
                                                [&](Node base) { return council.campaign.outlooks[base].menace > 0; });
    const bool keeps_chest = threatened && council.rules().defences.enabled;
    const float wanted = static_cast<float>(council.shortfall) + (keeps_chest ? council.style.war_chest : 0);
    return static_cast<float>(council.gold) < wanted ? std::min(99, static_cast<int>(100 * council.style.mint)) : 0;
}

}  // namespace brawl::ai
