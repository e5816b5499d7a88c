#include "shared/ai/planner/campaign.hpp"

#include <algorithm>

namespace brawl::ai {

float Campaign::value_of(Node node, Side holder) const {
    const Setting& setting = *board->setting;
    const float yield = board->is_shipyard(node)
                            ? setting.output[node]
                            : setting.ore[node] * ton_worth + setting.output[node] * power().mine_ships;
    const float income = yield * board->growth(side) + growth_income;
    return (income * style->horizon + style->glory + setting.prize[node]) * (1 + grudge[holder]) *
           (1 + style->venture * setting.exposure[node]);
}

void Campaign::add_reserve(Node node, int ready, const Ships& ships) {
    if (ships.total() == 0 || (claims && ready > 0)) return;
    const auto& terrain = board->setting->terrain;
    if (!terrain.empty() && terrain[node].vital && board->posts[node].owner == side) return;
    Outlook& outlook = outlooks[node];
    reserves.push_back({node, ready, ships, outlook.first_reserve});
    outlook.first_reserve = static_cast<int>(reserves.size()) - 1;
}

void Campaign::find_routes(Node target, int opens) {
    routes.clear();
    const bool homeward = board->posts[target].owner == side;
    for (const Lane& lane : board->setting->chart.lanes(target)) {
        for (int place = outlooks[lane.to].first_reserve; place != nowhere; place = reserves[place].next) {
            if (reserves[place].ships.total() == 0) continue;
            const int flight = board->flight_time(lane, board->speed(side, reserves[place].ships), homeward);
            const Route route{place, flight, std::max(opens, reserves[place].ready) + flight};
            routes.insert(std::ranges::upper_bound(routes, route.eta, {}, &Route::eta), route);
        }
    }
}

void Campaign::dispatch(Node target, int eta, Ships ships, std::size_t count) {
    for (const Route& route : std::span(routes).first(count)) {
        Reserve& reserve = reserves[route.reserve];
        const Ships taken = reserve.ships.capped(ships);
        if (taken.total() == 0) continue;
        reserve.ships -= taken;
        ships -= taken;
        if (claims) claims->push_back({{reserve.node, target, taken}, eta});
        if (route.flight != eta) continue;
        launch(reserve.node, target, taken);
        outlooks[reserve.node].striking = target;
    }
}

void Campaign::launch(Node from, Node to, const Ships& ships) {
    const auto same =
        std::ranges::find_if(launches, [&](const Launch& old) { return old.from == from && old.to == to; });
    if (same == launches.end()) {
        launches.push_back({from, to, ships});
    } else {
        same->ships += ships;
    }
}

}  // namespace brawl::ai
