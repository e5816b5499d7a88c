#include "shared/game/odyssey/spells.hpp"

#include <algorithm>
#include <map>

#include "shared/ai/model/timeline.hpp"
#include "shared/ai/odyssey/decisions.hpp"

// A spell is cast where it swings a coming battle by more points than its aether is worth.
namespace brawl::ai {
namespace {

/// A battle that fleets now in flight will fight.
struct Coming {
    Node node = 0;
    int eta = 0;
    Side attacker = 0;
    Side holder = 0;
    Force attack;
    Force defence;
};

Coming battle_for(const Board& board, const Flight& flight) {
    const Hold hold = project(board, flight.target, board.posts[flight.target].ships, flight.eta, flight.owner).hold;
    return {flight.target,          flight.eta, flight.owner, hold.owner, board.force(flight.owner, flight.ships),
            defence_of(board, hold)};
}

/// What the attacker can expect of it, in points.
float attackers_gain(const Board& board, const Style& style, const Coming& battle) {
    const Setting& setting = *board.setting;
    const BattleEstimate estimate = setting.estimator.estimate(battle.attack, battle.defence);
    const Catalogue& attackers = board.catalogue(battle.attacker);
    const Catalogue& defenders = board.catalogue(battle.holder);
    const float star =
        setting.output[battle.node] * style.horizon + style.glory + std::max(0.0F, setting.prize[battle.node]);
    const float won = star + attackers.worth(attackers.survivors(battle.attack.ships, estimate.attacker_losses));
    const float held = battle.holder == neutral
                           ? 0
                           : defenders.worth(defenders.survivors(battle.defence.ships, estimate.defender_losses));
    return estimate.win * won - (1 - estimate.win) * held;
}

/// The best place found so far for one spell.
class Casting {
public:
    Casting(const View& view, const Style& style, Orders& orders, Spell spell) : orders_(orders) {
        const Ruleset& rules = *view.rules;
        if (!rules.spells.enabled || !style.uses(System::spells)) return;
        const int aether = free_aether(view, orders);
        cards_under(view, orders).for_each([&](CardId id) {
            const Card& known = rules.discoveries[id];
            if (known.kind != Card::Kind::spell || known.spell != spell || known.aether > aether) return;
            card = &known;
            cast_.card = id;
            // Aether that a full store would spill is cheap.
            const float fullness = static_cast<float>(aether) / static_cast<float>(rules.spells.most_aether);
            gain_ = static_cast<float>(known.aether) * style.aether_worth * (1.2F - fullness);
        });
    }

    /// Whether it is the best so far, and worth its aether.
    bool consider(StarId star, float gain) {
        if (gain <= gain_) return false;
        gain_ = gain;
        cast_.star = star;
        return found_ = true;
    }

    std::optional<StarId> cast() {
        if (found_) orders_.odyssey.casts.push_back(cast_);
        return found_ ? std::optional(cast_.star) : std::nullopt;
    }

    /// Null if the seat cannot cast it now.
    const Card* card = nullptr;

private:
    Orders& orders_;
    Cast cast_;
    float gain_ = 0;
    bool found_ = false;
};

/// Ward and far sight both move the defence dice of one star for some turns.
void enchant(const View& view, Setting& setting, const Board& board, const Style& style, Orders& orders, Spell spell) {
    Casting casting(view, style, orders, spell);
    if (casting.card == nullptr) return;
    const Side me = side_of(view.seat);
    const int change = spell == Spell::ward ? casting.card->amount : -casting.card->amount;
    for (const Flight& flight : board.flights) {
        const StarView& star = setting.chart[flight.target];
        const Side holder = board.posts[flight.target].owner;
        if (flight.eta > casting.card->turns || !board.hostile(flight.owner, holder)) continue;
        if (spell == Spell::ward ? holder != me || star.ward.until >= view.turn
                                 : flight.owner != me || laid_bare(view.empire, star.id, view.turn) > 0) {
            continue;
        }
        Coming battle = battle_for(board, flight);
        if (battle.holder != holder) continue;
        const float before = attackers_gain(board, style, battle);
        battle.defence.improve(0, change);
        casting.consider(star.id, std::abs(attackers_gain(board, style, battle) - before));
    }
    if (const auto star = casting.cast()) setting.terrain[setting.chart.node_of(*star)].defence_bonus += change;
}

void raise_storm(const View& view, Board& board, const Style& style, Orders& orders) {
    // A rival's loss helps the other seats too.
    constexpr float share_that_counts = 0.4F;
    Casting casting(view, style, orders, Spell::storm);
    if (casting.card == nullptr) return;
    const Chart& chart = board.setting->chart;
    const Side me = side_of(view.seat);
    for (Node node = 0; node < chart.size(); ++node) {
        const Post& post = board.posts[node];
        if (!board.is_rival(me, post.owner) || (post.reached_by & bit(me)) == 0 ||
            !check_spell_target(view, Spell::storm, chart[node].id))
            continue;
        float gain = share_that_counts * board.worth(post.owner, storm_losses(*casting.card, post.ships));
        for (const Flight& flight : board.flights_to(node)) {
            if (flight.owner != me || flight.eta != 1) continue;
            Coming battle = battle_for(board, flight);
            if (battle.holder != post.owner) continue;
            const float before = attackers_gain(board, style, battle);
            battle.defence.ships -= storm_losses(
                *casting.card, battle.defence.ships - battle.defence.ships.capped(board.garrison(node, post.owner)));
            gain = std::max(gain, attackers_gain(board, style, battle) - before);
        }
        casting.consider(chart[node].id, gain);
    }
    if (const auto star = casting.cast()) {
        Ships& ships = board.posts[chart.node_of(*star)].ships;
        ships -= storm_losses(*casting.card, ships);
    }
}

/// Springs a trap: the ships of every quiet star meet an attack in its last turn.
void open_gate(const View& view, Board& board, const Style& style, Orders& orders) {
    // What it costs to have a point's worth of ships away from their posts.
    constexpr float upheaval = 0.08F;
    Casting casting(view, style, orders, Spell::gate);
    if (casting.card == nullptr) return;
    const Chart& chart = board.setting->chart;
    const Side me = side_of(view.seat);
    std::vector<Node> quiet;
    for (Node node = 0; node < chart.size(); ++node) {
        const Post& post = board.posts[node];
        if (board.setting->terrain[node].vital) continue;
        if (post.owner == me && !post.ships.empty() && !board.is_attacked(node, me)) quiet.push_back(node);
    }
    std::ranges::stable_sort(quiet, std::greater{},
                             [&](Node node) { return board.worth(me, board.posts[node].ships); });
    std::size_t called = 0;
    for (const Flight& flight : board.flights) {
        if (flight.eta != 1 || board.posts[flight.target].owner != me || !board.hostile(me, flight.owner)) continue;
        Coming battle = battle_for(board, flight);
        const float before = attackers_gain(board, style, battle);
        float help = 0;
        for (std::size_t count = 1; battle.holder == me && count <= quiet.size(); ++count) {
            battle.defence.ships += board.posts[quiet[count - 1]].ships;
            help += board.worth(me, board.posts[quiet[count - 1]].ships);
            if (casting.consider(chart[flight.target].id,
                                 before - attackers_gain(board, style, battle) - (1 + upheaval) * help))
                called = count;
        }
    }
    const auto star = casting.cast();
    if (!star) return;
    for (const Node node : std::span(quiet).first(called)) {
        orders.moves.push_back({chart[node].id, *star, board.posts[node].ships});
        board.flights.push_back({chart.node_of(*star), 1, me, std::exchange(board.posts[node].ships, {})});
    }
    board.index_flights();
}

/// Whether the move must keep its pace, to arrive with other ships.
bool is_part_of_more(const Campaign& campaign, const Orders& orders, const Move& move) {
    const Node target = campaign.board->setting->chart.node_of(move.to);
    if (campaign.board->posts[target].owner == campaign.side) return false;
    return std::ranges::count(orders.moves, move.to, &Move::to) > 1 ||
           std::ranges::count(campaign.board->flights_to(target), campaign.side, &Flight::owner) > 0;
}

}  // namespace

void cast_before_planning(const View& view, Setting& setting, Board& board, const Style& style, Orders& orders) {
    if (!view.rules->spells.enabled) return;
    open_gate(view, board, style, orders);
    enchant(view, setting, board, style, orders, Spell::ward);
    raise_storm(view, board, style, orders);
    enchant(view, setting, board, style, orders, Spell::far_sight);
}

void cast_on_moves(const View& view, const Campaign& campaign, Orders& orders) {
    // What a turn gained, and an attack that no one sees coming, are worth for each point's worth of ships.
    constexpr float worth_of_a_turn = 0.07F;
    constexpr float worth_of_surprise = 0.1F;
    if (!view.rules->spells.enabled) return;
    for (const Spell spell : {Spell::haste, Spell::cloak}) {
        Casting casting(view, *campaign.style, orders, spell);
        if (casting.card == nullptr) continue;
        std::map<StarId, float> gains;
        for (const Move& move : orders.moves) {
            const StarView& target = view.stars[move.to];
            const float worth = campaign.worth(move.ships);
            const bool attacks = target.owner && target.owner != view.seat;
            if (spell == Spell::cloak) {
                gains[move.from] += attacks && !is_part_of_more(campaign, orders, move) ? worth * worth_of_surprise : 0;
                continue;
            }
            Drive drive = drive_of(view, *view.seat, move.ships, target);
            drive.speed = drive.speed * (100 + casting.card->amount) / 100;
            const int turns =
                flight_turns(*view.rules, view.space, view.stars[move.from].position, target.position, drive);
            const auto saved = static_cast<float>(arrival_turn(view, orders, move) - view.turn + 1 - turns);
            gains[move.from] += is_part_of_more(campaign, orders, move)
                                    ? -worth * saved
                                    : worth * saved * worth_of_a_turn * (attacks ? 2 : 1);
        }
        for (const auto& [star, gain] : gains) casting.consider(star, gain);
        casting.cast();
    }
}

void recall_lost_causes(const View& view, const Campaign& campaign, Orders& orders) {
    const Board& board = *campaign.board;
    for (const FleetView& fleet : view.fleets) {
        // Help may come until the last turn, and the way back is quick.
        if (fleet.owner != view.seat || fleet.flown == 0 || fleet.arrival != view.turn ||
            orders.odyssey.recalls.size() >= max_moves)
            continue;
        const Node target = board.setting->chart.node_of(*fleet.target);
        for (const Flight& flight : board.flights_to(target)) {
            if (flight.owner != campaign.side || flight.eta != 1) continue;
            const Coming battle = battle_for(board, flight);
            if (!board.hostile(campaign.side, battle.holder)) continue;
            const float spared = battle.holder == neutral ? 0 : board.worth(battle.holder, battle.defence.ships);
            const float turning_back = 0.85F * campaign.worth(flight.ships) - spared;
            if (attackers_gain(board, *campaign.style, battle) < turning_back)
                orders.odyssey.recalls.push_back(fleet.id);
        }
    }
}

}  // namespace brawl::ai
