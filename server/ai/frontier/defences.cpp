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

/// A place in range from which a sentry would see furthest past what is scanned already, and not be found at once.
std::optional<Point> lookout_for(const Council& council, Node base) {
    constexpr std::array<Point, 8> bearings{
        {{100, 0}, {70, 70}, {0, 100}, {-70, 70}, {-100, 0}, {-70, -70}, {0, -100}, {70, -70}}};
    const View& view = council.view;
    const DefenceRules& rules = council.rules().defences;
    const Length reach = council.campaign.power().range / 100;
    const Length sight = rules.sentry_scan * one_square;
    const Point origin = council.chart()[base].position;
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

void post_sentries(Council& council) {
    // Sentries are a luxury: one at a time, and only so often, so that a rival that destroys them cannot drain it.
    constexpr int interval = 6;
    const View& view = council.view;
    const DefenceRules& rules = council.rules().defences;
    if (!rules.enabled || !council.style.uses(System::defences) || council.shortfall > 0 || view.turn % interval != 0)
        return;
    const auto spy = std::ranges::find_if(view.sentries, [&](const SentryView& sentry) {
        return is_hostile(view, sentry.owner) && in_range(view, sentry.place);
    });
    if (spy != view.sentries.end() && council.afford(rules.strike_cost))
        council.orders.frontier.strikes.push_back(spy->id);

    if (defences_owned(view, Defence::sentry, {}) >= rules[Defence::sentry].limit) return;
    const Holding& strongest = *std::ranges::max_element(
        view.empire.holdings, {}, [](const Holding& holding) { return holding.ships().total(); });
    const auto place = lookout_for(council, council.chart().node_of(strongest.id));
    if (place && council.afford(rules[Defence::sentry].cost))
        council.orders.frontier.builds.push_back({.kind = Defence::sentry, .place = *place});
}

}  // namespace brawl::ai
