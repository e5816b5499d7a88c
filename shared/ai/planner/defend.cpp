#include <algorithm>

#include "shared/ai/planner/planner.hpp"

namespace brawl::ai {
namespace {

bool is_safe(const Campaign& campaign, Node node, const Ships& ships) {
    const Prospect prospect = project(*campaign.board, node, ships);
    return prospect.danger < campaign.style->risk && prospect.worst_edge * campaign.style->hold_margin < 1;
}

/// The least part of `pool` that makes the star safe beside `present`.
Ships needed(const Campaign& campaign, Node node, const Ships& present, const Ships& pool) {
    const Catalogue& catalogue = campaign.catalogue();
    const auto enough = [&](int count) { return is_safe(campaign, node, present + catalogue.detachment(pool, count)); };
    return catalogue.detachment(pool, fewest(pool.total(), enough));
}

/// The ships that fight there are free again after the last attack.
void release_after_battle(Campaign& campaign, Node node, const Ships& defenders) {
    const Board& board = *campaign.board;
    campaign.add_reserve(node, board.flights_to(node).back().eta, project(board, node, defenders).hold.ships);
}

void give_up(Campaign& campaign, Node node) {
    const Board& board = *campaign.board;
    Outlook& outlook = campaign.outlooks[node];
    const Prospect deserted = project(board, node, {});
    campaign.add_reserve(node, 0, board.posts[node].ships);
    outlook.falls = std::max(1, deserted.crisis);
    outlook.mine_from = end_of_time;
    outlook.is_target = true;
    campaign.targets.push_back(node);
}

void rescue(Campaign& campaign, Node node) {
    const Board& board = *campaign.board;
    const Ships& present = board.posts[node].ships;
    const Prospect alone = project(board, node, present);
    const int deadline = alone.crisis != 0 ? alone.crisis : board.flights_to(node).back().eta;
    campaign.find_routes(node);
    Ships pool;
    std::size_t count = 0;
    for (; count < campaign.routes.size() && campaign.routes[count].eta <= deadline; ++count) {
        pool += campaign.reserves[campaign.routes[count].reserve].ships;
    }
    if (alone.crisis != 0 && 1 - project(board, node, present + pool).danger < campaign.style->stand) {
        give_up(campaign, node);
        return;
    }
    const Ships help = needed(campaign, node, present, pool);
    campaign.dispatch(node, deadline, help, count);
    release_after_battle(campaign, node, present + help);
}

}  // namespace

void defend(Campaign& campaign) {
    const Board& board = *campaign.board;
    std::vector<std::pair<float, Node>> in_danger;
    for (const Node node : campaign.bases) {
        const Post& post = board.posts[node];
        if (post.owner != campaign.side || !board.is_attacked(node, campaign.side)) continue;
        if (is_safe(campaign, node, post.ships)) {
            const Ships guard = needed(campaign, node, {}, post.ships);
            campaign.add_reserve(node, 0, post.ships - guard);
            release_after_battle(campaign, node, guard);
        } else {
            in_danger.emplace_back(-campaign.value_of(node, neutral), node);
        }
    }
    std::ranges::sort(in_danger);
    for (const auto& [value, node] : in_danger) rescue(campaign, node);
}

}  // namespace brawl::ai
