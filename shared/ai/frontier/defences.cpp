#include <algorithm>

#include "shared/ai/frontier/systems.hpp"
#include "shared/game/frontier/order_check.hpp"

namespace brawl::ai {
namespace {

/// The attack that a star should be ready for.
struct Threat {
    Force force;
    /// 1 for a fleet on its way; less for ships that only might come.
    float likelihood = 0;
    int eta = end_of_time;
    float worth = 0;
};

Threat threat_to(const SystemsPlan& systems, Node node) {
    const Board& board = systems.board();
    const Side side = systems.campaign.side;
    Threat threat;
    float greatest = 0;
    const auto consider = [&](Side owner, const Ships& ships, float likelihood, int eta) {
        const float weight = likelihood * board.worth(owner, ships);
        if (!board.is_rival(side, owner) || weight <= greatest) return;
        greatest = weight;
        threat = {board.force(owner, ships), likelihood, eta, board.worth(owner, ships)};
    };
    for (const Flight& flight : board.flights_to(node)) consider(flight.owner, flight.ships, 1, flight.eta);
    for (const Lane& lane : systems.chart().lanes(node)) {
        const Post& post = board.posts[lane.to];
        if (post.owner == neutral || lane.length > board.powers[post.owner].range) continue;
        const auto turns = static_cast<float>(lane.turns(board.powers[post.owner].speed));
        const float likelihood = std::min(0.9F, 2 * systems.style.wariness / (1 + turns));
        consider(post.owner, post.ships, likelihood, end_of_time);
        for (const Flight& landing : board.flights_to(lane.to)) {
            if (landing.eta <= 1) consider(landing.owner, landing.ships, likelihood, end_of_time);
        }
    }
    return threat;
}

/// What an attack gains its sender, in points.
float spoils(const SystemsPlan& systems, Node node, const Threat& threat, const Force& defence) {
    const BattleEstimate battle = systems.board().setting->estimator.estimate(threat.force, defence);
    const float fleet = threat.worth;
    const float losses = fleet * battle.attacker_losses / static_cast<float>(threat.force.ships.total());
    return battle.win * (systems.campaign.value_of(node, neutral) - losses) - (1 - battle.win) * fleet;
}

struct Project {
    /// Points saved for each piece of gold.
    float yield = 0;
    Build build;
};

void add_projects(const SystemsPlan& systems, Node node, std::vector<Project>& projects) {
    const Threat threat = threat_to(systems, node);
    if (threat.likelihood == 0) return;
    const DefenceRules& rules = systems.rules().defences;
    const StarId star = systems.chart()[node].id;
    Hold hold = hold_of(systems.board(), node);
    if (systems.campaign.outlooks[node].falls != 0) hold.ships = {};
    hold.minefields = defences_owned(systems.view, Defence::minefield, star);
    hold.fortresses = defences_owned(systems.view, Defence::fortress, star);
    for (const Defence kind : {Defence::minefield, Defence::fortress}) {
        Hold stronger = hold;
        int& count = kind == Defence::minefield ? stronger.minefields : stronger.fortresses;
        if (++count > rules[kind].limit || rules[kind].turns > threat.eta) continue;
        const float saved = spoils(systems, node, threat, defence_of(systems.board(), hold)) -
                            spoils(systems, node, threat, defence_of(systems.board(), stronger));
        projects.push_back({threat.likelihood * saved / static_cast<float>(rules[kind].cost + 1), {kind, star}});
    }
}

}  // namespace

void build_defences(SystemsPlan& systems) {
    const DefenceRules& rules = systems.rules().defences;
    if (!rules.enabled || !systems.style.uses(System::defences)) return;
    std::vector<Project> projects;
    for (const Node base : systems.campaign.bases) {
        if (systems.board().posts[base].owner == systems.campaign.side) add_projects(systems, base, projects);
    }
    std::ranges::stable_sort(projects, std::greater{}, &Project::yield);
    for (const auto& [yield, build] : projects) {
        if (yield <= systems.style.defence_bar || !systems.afford(rules[build.kind].cost)) break;
        systems.orders.frontier.builds.push_back(build);
    }
}

}  // namespace brawl::ai
