#include "shared/game/frontier/development.hpp"

#include <algorithm>

#include "server/ai/frontier/council.hpp"
#include "shared/game/production.hpp"

namespace brawl::ai {
namespace {

/// Whether points spent here for this much more output a turn come back soon enough, at a star that it will keep.
bool pays_back(const Council& council, Node node, float cost, float gain) {
    const Outlook& outlook = council.campaign.outlooks[node];
    const auto turns_left = static_cast<float>(council.rules().turn_limit - council.view.turn);
    return outlook.menace == 0 && outlook.falls == 0 && cost < gain * std::min(council.style.payback, turns_left / 2);
}

/// Takes ships from a move, those without ore first, until they cover `needed` points.
Ships take_scrap(const Ruleset& rules, Move& move, int needed) {
    Ships scrap;
    for (const bool with_ore : {false, true}) {
        for (ShipTypeIndex type = 0; type < rules.ships.size(); ++type) {
            const ShipType& ship = rules.ships[type];
            if ((ship.ore_tons > 0) != with_ore || needed <= 0 || move.ships[type] == 0) continue;
            scrap[type] = std::min(move.ships[type], (needed + ship.cost - 1) / ship.cost);
            needed -= scrap[type] * ship.cost;
        }
    }
    move.ships -= scrap;
    return scrap;
}

float output_at(const Council& council, StarBody body, Colour colour) {
    body.colour = colour;
    return static_cast<float>(output_of(council.rules(), body, council.view.empire.holdings.size())) / one_point;
}

/// What a mine's ore brings in a turn, by the market's price if there is one.
float digging_income(const Council& council, Node node) {
    return council.board().setting->ore[node] * council.board().growth(council.campaign.side) *
           council.campaign.ton_worth;
}

/// The output a turn that a star's next step of terraforming would add.
float terraforming_gain(const Council& council, Node node) {
    const StarBody& body = council.chart()[node].body;
    const auto next = static_cast<Colour>(index(body.colour) + 1);
    if (body.job == Job::shipyard) return output_at(council, body, next) - output_at(council, body, body.colour);
    const bool converts = council.rules()[next].job == Job::shipyard;
    return converts ? output_at(council, body, next) - digging_income(council, node) : 0;
}

}  // namespace

void invest(Council& council) {
    const Ruleset& rules = council.rules();
    if (!rules.investment.enabled || !council.style.uses(System::investment)) return;
    std::vector<StarId> served;
    // Only ships on their way to the front are scrapped, never those that a battle counts on.
    for (Move& move : council.orders.moves) {
        const Node node = council.chart().node_of(move.from);
        const StarBody& body = council.chart()[node].body;
        const auto needed = scrap_needed(rules, body, council.view.empire.holdings[move.from]);
        if (!needed || body.job != Job::shipyard || council.campaign.outlooks[node].striking != nowhere ||
            !council.view.empire.holdings.contains(move.to) || std::ranges::count(served, move.from) != 0) {
            continue;
        }
        const float gain = output_at(council, {.job = Job::shipyard}, body.colour) *
                           static_cast<float>(rules.investment.bonus_percent) / 100;
        if (!pays_back(council, node, static_cast<float>(rules.investment.costs[body.upgrades]), gain)) continue;
        council.orders.frontier.scraps.push_back({move.from, take_scrap(rules, move, *needed)});
        served.push_back(move.from);
    }
    std::erase_if(council.orders.moves, [](const Move& move) { return move.ships.empty(); });
}

void terraform(Council& council) {
    const Ruleset& rules = council.rules();
    if (!rules.research.enabled || !council.style.uses(System::research)) return;
    const View& view = council.view;
    const int level = abilities_of(view, *view.seat).terraforming;
    std::vector<StarId> queue;
    float best = 0;
    for (const Holding& holding : view.empire.holdings) {
        const Node node = council.chart().node_of(holding.id);
        const StarBody& body = view.stars[holding.id].body;
        if (can_become_shipyard(rules, body) && output_at(council, body, body.colour) > digging_income(council, node)) {
            council.orders.frontier.conversions.push_back(holding.id);
        }
        if (body.colour == Colour::yellow || body.terraformed >= level) continue;
        const float cost = static_cast<float>(terraforming_cost(rules, body)) / one_point + 1;
        const float gain = terraforming_gain(council, node);
        if (gain / cost <= best || !pays_back(council, node, cost, gain)) continue;
        best = gain / cost;
        queue = {holding.id};
    }
    if (queue != view.empire.terraform_queue) council.orders.frontier.terraform_queue = queue;
}

}  // namespace brawl::ai
