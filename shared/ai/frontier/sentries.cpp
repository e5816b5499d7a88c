#include <algorithm>

#include "shared/ai/frontier/systems.hpp"
#include "shared/game/frontier/order_check.hpp"

namespace brawl::ai {
namespace {

/// A place in range from which a sentry would see furthest past what is scanned already, and not be found at once.
std::optional<Point> lookout_for(const SystemsPlan& systems, Node base) {
    constexpr std::array<Point, 8> bearings{
        {{100, 0}, {70, 70}, {0, 100}, {-70, 70}, {-100, 0}, {-70, -70}, {0, -100}, {70, -70}}};
    const View& view = systems.view;
    const DefenceRules& rules = systems.rules().defences;
    const Length reach = systems.campaign.power().range / 100;
    const Length sight = rules.sentry_scan * one_square;
    const Point origin = systems.chart()[base].position;
    std::optional<Point> best;
    int most_seen = 0;
    for (const Point bearing : bearings) {
        const Point place{origin.x + bearing.x * reach, origin.y + bearing.y * reach};
        const auto covers = [&](const SentryView& sentry) {
            return is_allied(view, sentry.owner) && within(sentry.place, place, sight);
        };
        if (!view.outline.contains(place) || std::ranges::any_of(view.sentries, covers)) continue;
        int seen = 0;
        for (const StarView& star : view.stars) {
            if (!within(star.position, place, sight) || !star.owner) continue;
            if (!is_hostile(view, star.owner) ||
                within(star.position, place, rules.sentry_rammed_within * one_square)) {
                seen = 0;
                break;
            }
            seen += view.is_live(star) ? 1 : 3;
        }
        if (seen <= most_seen) continue;
        most_seen = seen;
        best = place;
    }
    return best;
}

}  // namespace

void post_sentries(SystemsPlan& systems) {
    // Sentries are a luxury: one at a time, and only so often, so that a rival that destroys them cannot drain it.
    constexpr int interval = 6;
    const View& view = systems.view;
    const DefenceRules& rules = systems.rules().defences;
    if (!rules.enabled || !systems.style.uses(System::defences) || systems.shortfall > 0 || view.turn % interval != 0) {
        return;
    }
    const auto spy = std::ranges::find_if(view.sentries, [&](const SentryView& sentry) {
        return is_hostile(view, sentry.owner) && in_range(view, sentry.place);
    });
    if (spy != view.sentries.end() && systems.afford(rules.strike_cost)) {
        systems.orders.frontier.strikes.push_back(spy->id);
    }

    if (defences_owned(view, Defence::sentry, {}) >= rules[Defence::sentry].limit) return;
    const Holding& strongest = *std::ranges::max_element(
        view.empire.holdings, {}, [](const Holding& holding) { return holding.ships().total(); });
    const auto place = lookout_for(systems, systems.chart().node_of(strongest.id));
    if (place && systems.afford(rules[Defence::sentry].cost)) {
        systems.orders.frontier.builds.push_back({.kind = Defence::sentry, .place = *place});
    }
}

}  // namespace brawl::ai
