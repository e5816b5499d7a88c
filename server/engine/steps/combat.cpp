#include <algorithm>

#include "server/engine/frontier/steps.hpp"
#include "server/engine/size.hpp"
#include "server/engine/steps/steps.hpp"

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
        merged.back().retreat_percent = joint_retreat_percent(merged.back().retreat_percent, fleet.retreat_percent);
    }
    return merged;
}

/// Standing orders shrink with the ships that they were waiting to send, the latest given first.
void trim_standing_orders(Empire& empire, const Holding& holding) {
    Ships left = holding.defending;
    for (StandingOrder& order : empire.standing) {
        if (order.move.from != holding.id) continue;
        order.move.ships = order.move.ships.capped(left);
        left -= order.move.ships;
    }
    std::erase_if(empire.standing, [](const StandingOrder& order) { return order.move.ships.empty(); });
}

class Battles {
public:
    explicit Battles(GameState& game) : game_(game), rules_(*game.rules) {
        // Fixed before any star changes hands, so the order of the battles favours no one.
        for (const SeatId seat : seat_ids(game)) {
            arms_[index(seat)] = with_relics(game, seat, plain_force({}, abilities_of(game, seat).to_hit));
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
    Ships garrison_of(SeatId seat) const { return game_[seat].empire.garrisons ? rules_.garrison_ships : Ships{}; }

    Force defence_at(StarId star) const {
        const auto holder = game_.owners[index(star)];
        if (!holder) return plain_force(rules_.neutral_ships, rules_.neutral_to_hit);
        const Holding& holding = game_[*holder].empire.holdings[star];
        Force force = arms_[index(*holder)];
        force.ships = holding.ships() + garrison_of(*holder);
        force.ships[rules_.defences.fortress] += holding.fortresses;
        force.minefields = holding.minefields;
        return force;
    }

    void attack(StarId star, Fleet fleet, Dice& dice) {
        const auto holder = game_.owners[index(star)];
        Force force = arms_[index(fleet.owner)];
        force.ships = fleet.ships;
        if (with_refuge_.contains(fleet.owner)) force.retreat_percent = fleet.retreat_percent;
        const bool in_full = game_.fleet_limit == 0 || rounds_reported_ < most_reported_rounds;
        Battle battle =
            fight(rules_, force, defence_at(star), dice, in_full ? Recording::rounds : Recording::result_only);
        rounds_reported_ += battle.rounds.size();

        if (battle.result == BattleResult::captured) {
            set_owner(game_, star, fleet.owner);
            game_[fleet.owner].empire.holdings[star].defending = battle.attackers_left;
        } else if (holder) {
            bury_defenders(*holder, star, battle.defender.ships - battle.defenders_left);
        }
        if (battle.result == BattleResult::retreated) {
            fleet.ships = battle.attackers_left;
            leaving_.push_back(fleet);
        }
        record_sighting(game_, fleet.owner, star);
        if (holder) record_sighting(game_, *holder, star);
        game_.report.battles.push_back({star, fleet.owner, holder, std::move(battle)});
    }

    /// Within a type, garrison ships die first, then idle, then defending ones.
    void bury_defenders(SeatId holder, StarId star, Ships lost) {
        Holding& holding = game_[holder].empire.holdings[star];
        holding.minefields = 0;
        if (rules_.defences.enabled) holding.fortresses -= std::exchange(lost[rules_.defences.fortress], 0);
        holding.remove(lost - lost.capped(garrison_of(holder)));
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

}  // namespace brawl::engine
