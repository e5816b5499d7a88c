#include <algorithm>

#include "server/engine/frontier/steps.hpp"
#include "server/engine/odyssey/steps.hpp"
#include "server/engine/size.hpp"
#include "server/engine/steps/steps.hpp"
#include "shared/game/odyssey/exploration.hpp"
#include "shared/game/odyssey/perks.hpp"
#include "shared/game/odyssey/spells.hpp"

namespace brawl::engine {
namespace {

/// One seat's fleets that reach a star together fight as one, and hold on as long as the boldest of them.
std::vector<Fleet> merged_by_star_and_seat(std::vector<Fleet> arrivals) {
    const auto place = [](const Fleet& fleet) { return std::pair(fleet.target, fleet.owner); };
    std::ranges::sort(arrivals, {}, place);
    std::vector<Fleet> merged;
    for (const Fleet& fleet : arrivals) {
        if (merged.empty() || place(merged.back()) != place(fleet)) {
            merged.push_back(fleet);
            continue;
        }
        merged.back().ships += fleet.ships;
        // A surprise needs every fleet to have been cloaked.
        merged.back().cloak = std::min(merged.back().cloak, fleet.cloak);
        merged.back().retreat_percent = joint_retreat_percent(merged.back().retreat_percent, fleet.retreat_percent);
    }
    return merged;
}

class Battles {
public:
    explicit Battles(GameState& game) : game_(game), rules_(*game.rules) {
        // Fixed before any star changes hands, so the order of the battles favours no one.
        for (const SeatId seat : seat_ids(game)) {
            arms_[index(seat)] = with_relics(game, seat, plain_force({}, abilities_of(game, seat).to_hit));
            add_perks(Perks(rules_, game[seat].empire.odyssey.lore), arms_[index(seat)]);
            arms_[index(seat)].own = roster_of(game, seat).own();
            if (!game[seat].empire.holdings.empty()) with_refuge_.add(seat);
        }
    }

    void fight_at(StarId star, std::span<Fleet> attackers) {
        Dice dice(game_.dice_key, index(DiceUse::battle), game_.turn, index(star));
        dice.shuffle(attackers);
        for (const Fleet& fleet : attackers) {
            const auto holder = game_.owners[index(star)];
            if (holder && pact_between(game_, fleet.owner, *holder) != PactLevel::none) {
                game_.report.events.push_back(
                    {EventKind::fleet_turned_back, fleet.owner, star, {}, fleet.ships.total()});
                leaving_.push_back(fleet);
            } else {
                attack(star, fleet, dice);
            }
        }
    }

    std::span<const Fleet> leaving() const { return leaving_; }

private:
    Force defence_at(StarId star) const {
        const auto holder = game_.owners[index(star)];
        if (!holder) return neutral_defence(rules_, game_.bodies[index(star)]);
        const Holding& holding = game_[*holder].empire.holdings[star];
        Force force = arms_[index(*holder)];
        force.ships = holding.ships() + garrison_at(game_, holder, star);
        force.ships[rules_.defences.fortress] += holding.fortresses;
        force.minefields = holding.minefields;
        add_defence_perks(Perks(rules_, game_[*holder].empire.odyssey.lore), game_.bodies[index(star)], holding.ward,
                          game_.turn, force);
        return force;
    }

    void attack(StarId star, Fleet fleet, Dice& dice) {
        const auto holder = game_.owners[index(star)];
        Force force = arms_[index(fleet.owner)];
        force.ships = fleet.ships;
        force.improve(fleet.cloak.value_or(0), 0);
        Force defence = defence_at(star);
        defence.improve(0, -laid_bare(game_[fleet.owner].empire, star, game_.turn));
        drop_absent_types(rules_, force);
        drop_absent_types(rules_, defence);
        if (with_refuge_.contains(fleet.owner)) force.retreat_percent = fleet.retreat_percent;
        const bool in_full = game_.fleet_limit == 0 || rounds_reported_ < most_reported_rounds;
        Battle battle = fight(rules_, force, defence, dice, in_full ? Recording::rounds : Recording::result_only);
        rounds_reported_ += battle.rounds.size();

        if (battle.result == BattleResult::captured) {
            const Holding lost = holder ? game_[*holder].empire.holdings[star] : Holding{};
            set_owner(game_, star, fleet.owner);
            game_[fleet.owner].empire.holdings[star].defending = battle.attackers_left;
            settle_conquest(game_, fleet.owner, star, lost.attack_stock + lost.defence_stock);
        } else if (holder) {
            bury_defenders(*holder, star, battle.defender.ships - battle.defenders_left);
        }
        if (battle.result == BattleResult::retreated) {
            fleet.ships = battle.attackers_left;
            leaving_.push_back(fleet);
        }
        game_.report.battles.push_back({star, fleet.owner, holder, std::move(battle)});
        take_spoils(game_, game_.report.battles.back());
        record_sighting(game_, fleet.owner, star);
        if (holder) record_sighting(game_, *holder, star);
    }

    /// Within a type, garrison ships die first, then idle, then defending ones.
    void bury_defenders(SeatId holder, StarId star, Ships lost) {
        Holding& holding = game_[holder].empire.holdings[star];
        holding.minefields = 0;
        if (rules_.defences.enabled) holding.fortresses -= std::exchange(lost[rules_.defences.fortress], 0);
        holding.remove(lost - lost.capped(garrison_at(game_, holder, star)));
        trim_standing_orders(game_[holder].empire, holding);
    }

    GameState& game_;
    const Ruleset& rules_;
    /// By seat: its chances and bonuses, with no ships.
    std::array<Force, max_seats> arms_;
    SeatSet with_refuge_;
    std::vector<Fleet> leaving_;
    std::size_t rounds_reported_ = 0;
};

}  // namespace

void fight_battles(GameState& game, std::vector<Fleet> arrivals) {
    if (arrivals.empty()) return;
    std::vector<Fleet> fleets = merged_by_star_and_seat(std::move(arrivals));
    Battles battles(game);
    for (auto first = fleets.begin(); first != fleets.end();) {
        const StarId star = first->target;
        const auto last = std::find_if(first, fleets.end(), [&](const Fleet& fleet) { return fleet.target != star; });
        battles.fight_at(star, {first, last});
        first = last;
    }
    fall_back(game, battles.leaving());
}

void trim_standing_orders(Empire& empire, const Holding& holding) {
    Ships left = holding.defending;
    for (StandingOrder& order : empire.standing) {
        if (order.move.from != holding.id) continue;
        order.move.ships = order.move.ships.capped(left);
        left -= order.move.ships;
    }
    std::erase_if(empire.standing, [](const StandingOrder& order) { return order.move.ships.empty(); });
}

}  // namespace brawl::engine
