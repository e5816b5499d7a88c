#include <algorithm>

#include "server/ai/frontier/council.hpp"
#include "shared/game/frontier/order_check.hpp"

namespace brawl::ai {
namespace {

/// The attack that a star should be ready for.
struct Threat {
    Force force;
    /// 1 for a fleet on its way; less for ships that only might come.
    float likelihood = 0;
    int eta = end_of_time;
};

Threat threat_to(const Council& council, Node node) {
    const Board& board = council.board();
    const Side side = council.campaign.side;
    Threat threat;
    float greatest = 0;
    const auto consider = [&](Side owner, const Ships& ships, float likelihood, int eta) {
        const float weight = likelihood * council.campaign.worth(ships);
        if (!board.is_rival(side, owner) || weight <= greatest) return;
        greatest = weight;
        threat = {board.force(owner, ships), likelihood, eta};
    };
    for (const Flight& flight : board.flights_to(node)) consider(flight.owner, flight.ships, 1, flight.eta);
    for (const Lane& lane : council.chart().lanes(node)) {
        const Post& post = board.posts[lane.to];
        if (post.owner == neutral || lane.length > board.powers[post.owner].range) continue;
        const auto turns = static_cast<float>(lane.turns(board.powers[post.owner].speed));
        const float likelihood = std::min(0.9F, 2 * council.style.wariness / (1 + turns));
        consider(post.owner, post.ships, likelihood, end_of_time);
        for (const Flight& landing : board.flights_to(lane.to)) {
            if (landing.eta <= 1) consider(landing.owner, landing.ships, likelihood, end_of_time);
        }
    }
    return threat;
}

/// What an attack gains its sender, in points.
float spoils(const Council& council, Node node, const Threat& threat, const Force& defence) {
    const Clash clash = council.board().setting->referee.judge(threat.force, defence);
    const float fleet = council.campaign.worth(threat.force.ships);
    const float losses = fleet * clash.attacker_losses / static_cast<float>(threat.force.ships.total());
    return clash.win * (council.campaign.value_of(node, neutral) - losses) - (1 - clash.win) * fleet;
}

struct Project {
    /// Points saved for each piece of gold.
    float yield = 0;
    Build build;
};

void add_projects(const Council& council, Node node, std::vector<Project>& projects) {
    const Threat threat = threat_to(council, node);
    if (threat.likelihood == 0) return;
    const DefenceRules& rules = council.rules().defences;
    const StarId star = council.chart()[node].id;
    Hold hold = hold_of(council.board().posts[node]);
    if (council.campaign.outlooks[node].falls != 0) hold.ships = {};
    hold.minefields = defences_owned(council.view, Defence::minefield, star);
    hold.fortresses = defences_owned(council.view, Defence::fortress, star);
    for (const Defence kind : {Defence::minefield, Defence::fortress}) {
        Hold stronger = hold;
        int& count = kind == Defence::minefield ? stronger.minefields : stronger.fortresses;
        if (++count > rules[kind].limit || rules[kind].turns > threat.eta) continue;
        const float saved = spoils(council, node, threat, defence_of(council.board(), hold)) -
                            spoils(council, node, threat, defence_of(council.board(), stronger));
        projects.push_back({threat.likelihood * saved / static_cast<float>(rules[kind].cost + 1), {kind, star}});
    }
}

}  // namespace

void build_defences(Council& council) {
    const DefenceRules& rules = council.rules().defences;
    if (!rules.enabled || !council.style.uses(System::defences)) return;
    std::vector<Project> projects;
    for (const Node base : council.campaign.bases) {
        if (council.board().posts[base].owner == council.campaign.side) add_projects(council, base, projects);
    }
    std::ranges::stable_sort(projects, std::greater{}, &Project::yield);
    for (const auto& [yield, build] : projects) {
        if (yield <= council.style.defence_bar || !council.afford(rules[build.kind].cost)) break;
        council.orders.frontier.builds.push_back(build);
    }
}

}  // namespace brawl::ai
