#include <algorithm>

#include "shared/ai/planner/planner.hpp"

namespace brawl::ai {
namespace {

/// A fleet less sure than this to take its star gets help.
constexpr float sure_enough = 0.55F;

void survey_own_star(Campaign& campaign, Node node) {
    campaign.bases.push_back(node);
    campaign.outlooks[node].mine_from = 0;
    const Board& board = *campaign.board;
    // `defend` frees what a star under attack can spare.
    if (board.is_attacked(node, campaign.side)) return;
    campaign.add_reserve(node, 0, board.posts[node].ships);
    for (const Flight& flight : board.flights_to(node)) {
        if (flight.owner == campaign.side) campaign.add_reserve(node, flight.eta, flight.ships);
    }
}

void survey_other_star(Campaign& campaign, Node node) {
    const Board& board = *campaign.board;
    const auto flights = board.flights_to(node);
    const unsigned allies = campaign.power().allies;
    if (std::ranges::none_of(flights, [&](const Flight& flight) { return (allies & bit(flight.owner)) != 0; })) return;
    const Prospect prospect = project(board, node, board.posts[node].ships);
    if (prospect.certainty < sure_enough || (allies & bit(prospect.hold.owner)) == 0) return;
    campaign.outlooks[node].left_to_ally = prospect.hold.owner != campaign.side;
    if (prospect.hold.owner != campaign.side) return;
    campaign.bases.push_back(node);
    campaign.outlooks[node].mine_from = prospect.taken;
    campaign.add_reserve(node, flights.back().eta, prospect.hold.ships);
}

void survey_borders(Campaign& campaign, Node base) {
    const Board& board = *campaign.board;
    for (const Lane& lane : board.setting->chart.lanes(base)) {
        const Post& post = board.posts[lane.to];
        Outlook& outlook = campaign.outlooks[lane.to];
        if (outlook.mine_from != end_of_time || outlook.left_to_ally || !board.hostile(campaign.side, post.owner)) {
            continue;
        }
        if (post.owner != neutral && (board.posts[base].reached_by & bit(post.owner)) != 0) {
            campaign.outlooks[base].menace += board.worth(post.owner, post.ships);
        }
        if ((post.spared_by & bit(campaign.side)) != 0) continue;
        const bool in_reach = (post.reached_by & bit(campaign.side)) != 0 || lane.length <= campaign.power().range;
        if (in_reach && !std::exchange(outlook.is_target, true)) campaign.targets.push_back(lane.to);
    }
}

void survey_economy(Campaign& campaign) {
    const Board& board = *campaign.board;
    const Setting& setting = *board.setting;
    float shipbuilding = 0;
    float digging = 0;
    for (const Node node : campaign.bases) {
        if (board.is_shipyard(node)) shipbuilding += setting.output[node];
        digging += setting.ore[node];
    }
    campaign.growth_income = shipbuilding / static_cast<float>(setting.rules.stars_to_double);
    // Ore is worth less the nearer the mines come to supplying every ship.
    const float demand = shipbuilding / (1.5F * setting.catalogue.ton_worth()) + 0.01F;
    campaign.ton_worth = campaign.style->ore_worth * 2 * demand / (demand + digging);

    const float fair_share = static_cast<float>(setting.star_count) / static_cast<float>(setting.seats);
    for (Side side = 0; side < setting.seats; ++side) {
        const float lead = static_cast<float>(board.powers[side].stars) / fair_share - 1;
        campaign.grudge[side] = campaign.style->spite + campaign.style->envy * std::clamp(lead, 0.0F, 2.0F);
        const float size =
            static_cast<float>(board.powers[side].stars) / static_cast<float>(campaign.power().stars + 1);
        campaign.grudge[side] += campaign.style->prey * std::max(0.0F, 1 - size);
    }
}

}  // namespace

void survey(Campaign& campaign, const Board& board, Side side, const Style& style) {
    campaign.board = &board;
    campaign.style = &style;
    campaign.side = side;
    campaign.outlooks.assign(board.posts.size(), {});
    campaign.bases.clear();
    campaign.targets.clear();
    campaign.reserves.clear();
    campaign.launches.clear();

    Ships fleet;
    for (Node node = 0; node < std::ssize(board.posts); ++node) {
        if (board.posts[node].owner == side) {
            survey_own_star(campaign, node);
            fleet += board.posts[node].ships;
        } else {
            survey_other_star(campaign, node);
        }
    }
    for (const Flight& flight : board.flights) {
        if (flight.owner == side) fleet += flight.ships;
    }
    campaign.might = campaign.worth(fleet) + 1;
    for (const Node base : campaign.bases) survey_borders(campaign, base);
    survey_economy(campaign);
}

void plan(Campaign& campaign, const Board& board, Side side, const Style& style) {
    survey(campaign, board, side, style);
    defend(campaign);
    attack(campaign);
    deploy(campaign);
}

}  // namespace brawl::ai
