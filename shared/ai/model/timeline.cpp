#include "shared/ai/model/timeline.hpp"

namespace brawl::ai {
namespace {

constexpr float real_danger = 0.1F;

}  // namespace

Hold hold_of(const Board& board, Node node) {
    const Post& post = board.posts[node];
    return {node, post.owner, post.ships, post.fortresses, post.minefields};
}

Force defence_of(const Board& board, const Hold& hold) {
    Force force = board.force(hold.owner, hold.ships + board.garrison(hold.node, hold.owner));
    if (const Setting& setting = *board.setting;
        !setting.terrain.empty() && side_of(setting.chart[hold.node].owner) == hold.owner) {
        force.improve(setting.terrain[hold.node].attack_bonus, setting.terrain[hold.node].defence_bonus);
    }
    if (hold.fortresses > 0) force.ships[board.setting->rules.defences.fortress] += hold.fortresses;
    force.minefields = hold.minefields;
    return force;
}

std::optional<BattleEstimate> receive(const Board& board, Hold& hold, const Flight& flight) {
    if (flight.owner == hold.owner) hold.ships += flight.ships;
    if (!board.hostile(flight.owner, hold.owner)) return std::nullopt;
    const BattleEstimator& estimator = board.setting->estimator;
    const Force defence = defence_of(board, hold);
    const BattleEstimate battle = estimator.estimate(board.force(flight.owner, flight.ships), defence);
    if (battle.win > 0.5F) {
        hold = {hold.node, flight.owner, board.catalogue(flight.owner).survivors(flight.ships, battle.attacker_losses)};
    } else {
        // Within a type, the garrison dies first.
        hold.ships = hold.ships.capped(board.catalogue(hold.owner).survivors(defence.ships, battle.defender_losses));
        hold.minefields = 0;
    }
    return battle;
}

Prospect project(const Board& board, Node node, const Ships& ships, int eta, Side side) {
    const Post& post = board.posts[node];
    Prospect prospect{hold_of(board, node)};
    Hold& hold = prospect.hold;
    hold.ships = ships;
    const float rate = board.building_rate(node);
    Ships built;
    const auto build_until = [&](int turn) {
        if (rate == 0 || prospect.taken != 0) return;
        const Ships all = board.catalogue(post.owner).bought_with(post.stock + rate * static_cast<float>(turn), false);
        // With designs, more points may buy fewer of one type, but no ship is ever unbuilt.
        const Ships more = all - all.capped(built);
        hold.ships += more;
        built += more;
    };
    for (const Flight& flight : board.flights_to(node)) {
        if (flight.eta > eta) break;
        if (flight.eta == eta && flight.owner == side) continue;
        if (flight.owner != hold.owner) build_until(flight.eta);
        const auto battle = receive(board, hold, flight);
        if (!battle) continue;
        if (prospect.taken == 0) {
            prospect.danger = std::max(prospect.danger, battle->win);
            prospect.worst_edge = std::max(prospect.worst_edge, battle->edge);
            if (prospect.crisis == 0 && battle->win > real_danger) prospect.crisis = flight.eta;
        }
        if (hold.owner != flight.owner) continue;
        prospect.taken = flight.eta;
        prospect.certainty = battle->win;
    }
    if (eta != end_of_time) build_until(eta);
    return prospect;
}

}  // namespace brawl::ai
