#include "client/session/planning/garrison_advice.hpp"

#include <algorithm>

namespace brawl::client {
namespace {

bool helps(double chance_without, double chance_with) {
    return chance_with >= 0.5 && chance_with - chance_without >= 0.2;
}

std::vector<StarId> stars_to_relieve_from(const View& view, const Orders& orders, const std::vector<Threat>& threats,
                                          const Threat& threat) {
    std::vector<StarId> sources;
    for (const Holding& holding : view.empire.holdings) {
        if (!holding.ships().empty() &&
            arrival_turn(view, orders, {holding.id, threat.star, holding.ships()}) <= threat.arrival &&
            std::ranges::count(threats, holding.id, &Threat::star) == 0) {
            sources.push_back(holding.id);
        }
    }
    return sources;
}

std::optional<GarrisonAdvice> advise_on_threat(const View& view, const Orders& orders, OddsCache& odds_cache,
                                               const std::vector<Threat>& threats, const Threat& threat) {
    const auto chance_with = [&](const Ships& more) {
        Threat helped = threat;
        helped.defence.ships += more;
        return chance_to_hold(odds_cache, helped);
    };
    const auto now = chance_with({});
    if (now >= enough_chance || view.empire.holdings[threat.star].in_veil) return GarrisonAdvice{};
    const auto garrisoned = chance_with(view.rules->garrison_ships);
    if (!now || !garrisoned) return std::nullopt;
    GarrisonAdvice advice{.star = threat.star, .chance_now = *now, .chance_with_garrisons = *garrisoned};

    const std::vector<StarId> sources = stars_to_relieve_from(view, orders, threats, threat);
    // "Enough" answers the star's next attack, which may be an earlier and smaller one than this.
    for (const Amount::Mode mode : {Amount::Mode::enough, Amount::Mode::all}) {
        if (advice.chance_with_relief >= enough_chance) break;
        Prospect relief = aim(view, orders, odds_cache, sources, threat.star, {{mode}});
        const auto relieved = relief.settled ? chance_with(relief.ships) : std::nullopt;
        if (!relieved) return std::nullopt;
        advice.chance_with_relief = *relieved;
        advice.relief = std::move(relief.moves);
    }
    if (helps(*now, advice.chance_with_relief) && advice.chance_with_relief >= std::min(*garrisoned, enough_chance)) {
        advice.kind = GarrisonAdvice::Kind::send_ships;
    } else if (helps(*now, *garrisoned)) {
        advice.kind = GarrisonAdvice::Kind::buy;
    }
    return advice;
}

}  // namespace

std::int64_t garrison_price(const View& view) {
    return view.rules->garrison_cost * std::ranges::count(view.empire.holdings, false, &Holding::in_veil);
}

std::optional<GarrisonAdvice> advise_on_garrisons(const View& view, const Orders& orders, OddsCache& odds_cache) {
    constexpr std::size_t threats_to_try = 8;
    if (view.empire.garrisons || orders.buy_garrisons) return GarrisonAdvice{};
    const std::vector<Threat> threats = find_threats(view, orders);
    for (const Threat& threat : std::span(threats).first(std::min(threats.size(), threats_to_try))) {
        auto advice = advise_on_threat(view, orders, odds_cache, threats, threat);
        if (!advice || advice->kind != GarrisonAdvice::Kind::nothing) return advice;
    }
    return GarrisonAdvice{};
}

}  // namespace brawl::client
