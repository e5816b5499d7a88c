#include "shared/ai/frontier/in_rollouts.hpp"

#include <algorithm>

namespace brawl::ai {
namespace {

float price_of(const Ruleset& rules, Defence kind) {
    return static_cast<float>(rules.defences[kind].cost);
}

bool build_at(Board& board, Node node, Defence kind) {
    const Ruleset& rules = board.setting->rules;
    Post& post = board.posts[node];
    float& gold = board.powers[post.owner].gold;
    int& count = kind == Defence::minefield ? post.minefields : post.fortresses;
    if (gold < price_of(rules, kind) || count >= rules.defences[kind].limit) return false;
    gold -= price_of(rules, kind);
    ++count;
    return true;
}

}  // namespace

float fortify(Board& board, const Campaign& campaign) {
    const Ruleset& rules = board.setting->rules;
    if (!rules.defences.enabled) return 0;
    const auto can_be_met = [&](const Flight& flight) {
        return board.hostile(campaign.side, flight.owner) && flight.eta >= rules.defences[Defence::minefield].turns;
    };
    Node exposed = nowhere;
    bool threatened = false;
    for (const Node base : campaign.bases) {
        const Outlook& outlook = campaign.outlooks[base];
        if (board.posts[base].owner != campaign.side || outlook.falls != 0) continue;
        if (std::ranges::any_of(board.flights_to(base), can_be_met)) build_at(board, base, Defence::minefield);
        if (outlook.menace == 0) continue;
        threatened = true;
        if (board.posts[base].fortresses >= rules.defences[Defence::fortress].limit) continue;
        if (exposed == nowhere || outlook.menace > campaign.outlooks[exposed].menace) exposed = base;
    }
    if (exposed != nowhere) build_at(board, exposed, Defence::fortress);
    return threatened && campaign.power().gold < price_of(rules, Defence::fortress) ? campaign.style->mint : 0;
}

float worth_of_gold(const Ruleset& rules, float gold) {
    return gold * 100 / static_cast<float>(std::max(1, rules.treasury.yield_percent));
}

float worth_of_defences(const Ruleset& rules, const Post& post) {
    return worth_of_gold(rules, static_cast<float>(post.minefields) * price_of(rules, Defence::minefield) +
                                    static_cast<float>(post.fortresses) * price_of(rules, Defence::fortress));
}

float share_that_escapes(const Board& board, Node node) {
    const RetreatRules& rules = board.setting->rules.retreat;
    if (!rules.enabled || board.posts[node].owner == neutral) return 0;
    return 1 - std::max(Style{}.nerve, static_cast<float>(rules.toll_percent) / 100);
}

std::optional<Flight> fall_back(const Board& board, const Flight& beaten) {
    const int escaped =
        static_cast<int>(share_that_escapes(board, beaten.target) * static_cast<float>(beaten.ships.total()));
    if (escaped == 0) return std::nullopt;
    const Ships ships =
        board.catalogue(beaten.owner).survivors(beaten.ships, static_cast<float>(beaten.ships.total() - escaped));
    for (const Lane& lane : board.setting->chart.lanes(beaten.target)) {
        if (board.posts[lane.to].owner != beaten.owner) continue;
        return Flight{lane.to, lane.turns(board.speed(beaten.owner, ships)), beaten.owner, ships};
    }
    return std::nullopt;
}

}  // namespace brawl::ai
