#include "shared/game/frontier/development.hpp"

#include <algorithm>

#include "shared/ai/frontier/systems.hpp"
#include "shared/game/production.hpp"

namespace brawl::ai {
namespace {

/// Whether points spent here for this much more output a turn come back soon enough, at a star that it will keep.
bool pays_back(const SystemsPlan& systems, Node node, float cost, float gain) {
    const Outlook& outlook = systems.campaign.outlooks[node];
    const auto turns_left = static_cast<float>(systems.rules().turn_limit - systems.view.turn);
    return outlook.menace == 0 && outlook.falls == 0 && cost < gain * std::min(systems.style.payback, turns_left / 2);
}

/// Takes ships from a move, those without ore first, until they cover `needed` points.
Ships take_scrap(const Roster& roster, Move& move, int needed) {
    Ships scrap;
    for (const bool with_ore : {false, true}) {
        for (ShipTypeIndex type = 0; type < roster.size(); ++type) {
            const ShipType& ship = roster[type];
            if ((ship.ore_tons > 0) != with_ore || needed <= 0 || move.ships[type] == 0) continue;
            scrap[type] = std::min(move.ships[type], (needed + ship.cost - 1) / ship.cost);
            needed -= scrap[type] * ship.cost;
        }
    }
    move.ships -= scrap;
    return scrap;
}

float output_at(const SystemsPlan& systems, StarBody body, Colour colour) {
    body.colour = colour;
    return static_cast<float>(output_of(systems.rules(), body, systems.view.empire.holdings.size())) / one_point;
}

/// What a mine's ore brings in a turn, by the market's price if there is one.
float digging_income(const SystemsPlan& systems, Node node) {
    return systems.board().setting->ore[node] * systems.board().growth(systems.campaign.side) *
           systems.campaign.ton_worth;
}

/// The output a turn that a star's next step of terraforming would add.
float terraforming_gain(const SystemsPlan& systems, Node node) {
    const StarBody& body = systems.chart()[node].body;
    const auto next = static_cast<Colour>(index(body.colour) + 1);
    if (body.job == Job::shipyard) return output_at(systems, body, next) - output_at(systems, body, body.colour);
    const bool converts = systems.rules()[next].job == Job::shipyard;
    return converts ? output_at(systems, body, next) - digging_income(systems, node) : 0;
}

}  // namespace

void invest(SystemsPlan& systems) {
    const Ruleset& rules = systems.rules();
    if (!rules.investment.enabled || !systems.style.uses(System::investment)) return;
    std::vector<StarId> served;
    // Only ships on their way to the front are scrapped, never those that a battle counts on.
    for (Move& move : systems.orders.moves) {
        const Node node = systems.chart().node_of(move.from);
        const StarBody& body = systems.chart()[node].body;
        const auto needed = scrap_needed(rules, body, systems.view.empire.holdings[move.from]);
        if (!needed || body.job != Job::shipyard || systems.campaign.outlooks[node].striking != nowhere ||
            !systems.view.empire.holdings.contains(move.to) || std::ranges::count(served, move.from) != 0) {
            continue;
        }
        const float gain = output_at(systems, {.job = Job::shipyard}, body.colour) *
                           static_cast<float>(rules.investment.bonus_percent) / 100;
        if (!pays_back(systems, node, static_cast<float>(rules.investment.costs[body.upgrades]), gain)) continue;
        systems.orders.frontier.scraps.push_back(
            {move.from, take_scrap(systems.campaign.catalogue().roster(), move, *needed)});
        served.push_back(move.from);
    }
    std::erase_if(systems.orders.moves, [](const Move& move) { return move.ships.empty(); });
}

void terraform(SystemsPlan& systems) {
    const Ruleset& rules = systems.rules();
    if (!rules.research.enabled || !systems.style.uses(System::research)) return;
    const View& view = systems.view;
    const int level = abilities_of(view, *view.seat).terraforming;
    std::vector<StarId> queue;
    float best = 0;
    for (const Holding& holding : view.empire.holdings) {
        const Node node = systems.chart().node_of(holding.id);
        const StarBody& body = view.stars[holding.id].body;
        if (can_become_shipyard(rules, body) && output_at(systems, body, body.colour) > digging_income(systems, node)) {
            systems.orders.frontier.conversions.push_back(holding.id);
        }
        if (body.colour == Colour::yellow || body.terraformed >= level) continue;
        const float cost = static_cast<float>(terraforming_cost(rules, body)) / one_point + 1;
        const float gain = terraforming_gain(systems, node);
        if (gain / cost <= best || !pays_back(systems, node, cost, gain)) continue;
        best = gain / cost;
        queue = {holding.id};
    }
    if (queue != view.empire.terraform_queue) systems.orders.frontier.terraform_queue = queue;
}

}  // namespace brawl::ai
