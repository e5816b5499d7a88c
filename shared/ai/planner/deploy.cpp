#include <algorithm>

#include "shared/ai/planner/planner.hpp"

namespace brawl::ai {
namespace {

constexpr float no_way = 1e9F;
/// Short hops keep ships free to turn, so a long one costs a little more than its length.
constexpr float long_hop_cost = 0.03F;

/// How far a base is from useful work, in turns, and the next star on the way there.
struct Way {
    float cost = no_way;
    Node next = nowhere;
};

bool can_receive(const Campaign& campaign, Node node, int flight) {
    return campaign.outlooks[node].mine_from <= flight &&
           (campaign.board->posts[node].reached_by & bit(campaign.side)) != 0;
}

/// Gives each base beside a target the cost of waiting there.
void rate_posts(const Campaign& campaign, std::vector<Way>& ways) {
    const Board& board = *campaign.board;
    const Style& style = *campaign.style;
    float usual_value = 1;
    for (const Node target : campaign.targets) {
        usual_value += campaign.value_of(target, neutral) / static_cast<float>(campaign.targets.size());
    }
    for (const Node target : campaign.targets) {
        const Post& post = board.posts[target];
        const Outlook& outlook = campaign.outlooks[target];
        if (!outlook.is_target && post.owner == neutral) continue;
        const float strength = post.owner == campaign.side ? 0 : board.worth(post.owner, post.ships);
        const float appeal = style.lure * campaign.value_of(target, post.owner) / usual_value -
                             style.shun * std::min(2.0F, strength / campaign.might) +
                             (post.owner == neutral ? style.settle : 0);
        for (const Lane& lane : board.setting->chart.lanes(target)) {
            if (campaign.outlooks[lane.to].mine_from == end_of_time) continue;
            const float cost = style.approach * static_cast<float>(lane.turns(campaign.power().speed)) - appeal;
            ways[lane.to].cost = std::min(ways[lane.to].cost, cost);
        }
    }
    for (const Node base : campaign.bases) {
        const Outlook& outlook = campaign.outlooks[base];
        if (!board.setting->terrain.empty() && board.setting->terrain[base].anchor > 0 && outlook.falls == 0) {
            ways[base].cost = std::min(ways[base].cost, 2 * style.approach) - board.setting->terrain[base].anchor;
        }
        if (ways[base].cost == no_way) continue;
        Ships gathered = board.posts[base].owner == campaign.side ? board.posts[base].ships : Ships{};
        for (const Flight& flight : board.flights_to(base)) {
            if (flight.owner == campaign.side) gathered += flight.ships;
        }
        ways[base].cost -= style.massing * campaign.worth(gathered) / campaign.might +
                           style.vigilance * std::min(1.0F, outlook.menace / campaign.might);
    }
}

/// Dijkstra's search outward from the posts.
void find_ways(const Campaign& campaign, std::vector<Way>& ways) {
    const Board& board = *campaign.board;
    std::vector<std::pair<float, Node>> queue;
    queue.reserve(2 * campaign.bases.size());
    for (const Node base : campaign.bases) {
        if (ways[base].cost != no_way) queue.emplace_back(-ways[base].cost, base);
    }
    std::ranges::make_heap(queue);
    while (!queue.empty()) {
        std::ranges::pop_heap(queue);
        const auto [rank, node] = queue.back();
        queue.pop_back();
        if (-rank > ways[node].cost) continue;
        for (const Lane& lane : board.setting->chart.lanes(node)) {
            if (board.posts[lane.to].owner != campaign.side || ways[lane.to].cost <= ways[node].cost) continue;
            const int flight =
                board.flight_time(lane, campaign.power().speed, board.posts[node].owner == campaign.side);
            const auto turns = static_cast<float>(flight);
            const float cost = ways[node].cost + turns * (1 + long_hop_cost * turns);
            if (cost >= ways[lane.to].cost || !can_receive(campaign, node, flight)) continue;
            ways[lane.to] = {cost, node};
            if (campaign.outlooks[lane.to].falls != 0) continue;
            queue.emplace_back(-cost, lane.to);
            std::ranges::push_heap(queue);
        }
    }
}

/// For ships that no lane leads on from: the nearest own star with work to do, or failing that a safe one.
Node refuge(const Campaign& campaign, const std::vector<Way>& ways, Node from) {
    const Chart& chart = campaign.board->setting->chart;
    const bool must_leave = campaign.outlooks[from].falls != 0;
    std::tuple<bool, std::int64_t, Node> best{true, std::numeric_limits<std::int64_t>::max(), nowhere};
    for (const Node base : campaign.bases) {
        const bool idle = ways[base].cost == no_way;
        if (campaign.outlooks[base].mine_from != 0 || (idle && !must_leave)) continue;
        best = std::min(best, {idle, chart.remoteness(from, base), base});
    }
    return std::get<2>(best);
}

Node destination(const Campaign& campaign, const std::vector<Way>& ways, Node from) {
    const Outlook& outlook = campaign.outlooks[from];
    const Node next = ways[from].next;
    if (outlook.striking != nowhere) {
        // More ships lose fewer, so spare ones go along unless that takes them from the front.
        const bool against_rival = campaign.board->posts[outlook.striking].owner != neutral;
        if (against_rival || (next == nowhere && outlook.menace == 0)) return outlook.striking;
    }
    if (next != nowhere) return next;
    return ways[from].cost == no_way || outlook.falls != 0 ? refuge(campaign, ways, from) : nowhere;
}

}  // namespace

void deploy(Campaign& campaign) {
    std::vector<Way> ways(campaign.outlooks.size());
    rate_posts(campaign, ways);
    find_ways(campaign, ways);
    for (const Node base : campaign.bases) {
        Node post = base;
        while (ways[post].next != nowhere) post = ways[post].next;
        campaign.outlooks[base].post = post;
    }
    for (const Reserve& reserve : campaign.reserves) {
        if (reserve.ready != 0 || reserve.ships.total() == 0) continue;
        if (const Node to = destination(campaign, ways, reserve.node); to != nowhere) {
            campaign.launch(reserve.node, to, reserve.ships);
        }
    }
}

}  // namespace brawl::ai
