#include "shared/ai/search/rollout.hpp"

#include <algorithm>

#include "shared/ai/frontier/in_rollouts.hpp"
#include "shared/ai/planner/economy.hpp"

namespace brawl::ai {
namespace {

/// Turns played after the last orders, so that the fleets then in flight count for what they will do.
constexpr int coasting_turns = 3;
constexpr int longest_foresight = 100;
constexpr Length steady_speed = 3 * one_square;
/// How far the rivals' styles differ from world to world.
constexpr float temper = 0.2F;
/// The turns of output that a star is worth, and the output that a ton a turn counts as.
constexpr float tenure = 25;
constexpr float ton_income = 200;
/// Mines pay a part of any debt, and garrisons not yet bought may never be.
constexpr float debt_weight = 0.6F;
constexpr float garrison_prospect = 0.7F;
/// The share of the ships in a battle that hangs on its result, and of the stakes at a neutral star, which will keep.
constexpr float stake_in_ships = 0.5F;
constexpr float neutral_stake = 0.6F;

/// The output of a rival's stars off the chart, spread over those of its stars that the side is not beside.
std::vector<float> imagine_inflow(const Board& board, Side side, float share) {
    const Setting& setting = *board.setting;
    std::vector<float> inflow(board.posts.size());
    float usual_output = 0;
    for (Node node = 0; node < std::ssize(board.posts); ++node) {
        usual_output += board.is_shipyard(node) ? setting.output[node] / static_cast<float>(board.posts.size()) : 0;
    }
    for (Side rival = 0; rival < setting.seats; ++rival) {
        const auto known = static_cast<float>(std::ranges::count(board.posts, rival, &Post::owner));
        if (rival == side || known == 0) continue;
        const float hidden = std::max(0.0F, static_cast<float>(board.powers[rival].stars) - known);
        for (Node node = 0; node < std::ssize(board.posts); ++node) {
            if (board.posts[node].owner == rival) inflow[node] = share * hidden * usual_output / known;
        }
    }
    return inflow;
}

void gain_experience(const Ruleset& rules, Power& power) {
    power.experience += rules.conquest_points;
    while (power.level + 1 < std::ssize(rules.levels) && power.experience >= rules.levels[power.level + 1].points) {
        const LevelRules& old = rules.levels[power.level];
        const LevelRules& now = rules.levels[++power.level];
        power.debt += static_cast<float>(now.fee * power.stars);
        power.arms.attack_chance = std::clamp(power.arms.attack_chance + now.to_hit - old.to_hit, 0, 100);
        power.arms.defence_chance = std::clamp(power.arms.defence_chance + now.to_hit - old.to_hit, 0, 100);
        if (rules.research.enabled) continue;
        power.speed = now.speed * one_square;
        power.range = now.range * one_square;
        if (now.terraforming > old.terraforming) {
            power.debt += 0.8F * static_cast<float>(rules.terraforming_costs[now.terraforming - 1] * power.stars);
        }
    }
}

}  // namespace

Rollout::Rollout(Board board, Side side, const Style& style, int world)
    : side_(side), style_(style), start_(std::move(board)) {
    constexpr std::array<float, world_count> tilts{0, 1, -1, 0.5F, -0.5F};
    const float tilt = tilts[world];
    inflow_ = imagine_inflow(start_, side, style.inflow * (1 + 0.7F * tilt));
    rival_style_.caution *= 1 + temper * tilt;
    rival_style_.lure *= 1 + temper * tilt;
    rival_style_.massing *= 1 - temper * tilt;
    for (Node node = 0; node < std::ssize(start_.posts); ++node) {
        if (start_.posts[node].owner != side) start_.posts[node].stock *= 1 + 0.8F * tilt;
    }
    board_ = start_;
    classes_.resize(board_.posts.size());
    const int seats = start_.setting->seats;
    for (Side other = 0; other < seats; ++other) {
        const bool ally = (start_.powers[side].allies & bit(other)) != 0;
        sympathy_[other] = ally ? 1 : -style.rivalry;
        if (std::ranges::count(start_.posts, other, &Post::owner) == 0) continue;
        players_.push_back(other);
        plan_for(other);
    }
    const Power own = start_.powers[side];
    start_ = board_;
    start_.powers[side] = own;
    std::erase_if(launched_, [&](const Launch& launch) { return start_.posts[launch.from].owner == side; });
    first_moves_ = launched_;
    first_classes_ = classes_;
    // A rival has ships that no scan shows, and they turn up where the scan ends.
    for (Node node = 0; node < std::ssize(start_.posts); ++node) {
        if (inflow_[node] == 0) continue;
        const float points = inflow_[node] * start_.growth(start_.posts[node].owner) * style.ambush;
        start_.posts[node].ships += start_.catalogue(start_.posts[node].owner).bought_with(points, true);
    }
}

float Rollout::score(std::span<const Launch> launches) {
    board_ = start_;
    launched_ = first_moves_;
    classes_ = first_classes_;
    luck_ = 0;
    minting_ = {};
    take_off(side_, launches);
    // Fast fleets make the far future unknowable.
    const float pace = std::max(1.0F, static_cast<float>(start_.powers[side_].speed) / steady_speed);
    const int turns = std::clamp(static_cast<int>(style_.foresight / pace), 1, longest_foresight);
    // The mean over the turns favours early gains, and trusts the far future less than its last turn alone would.
    float sum = 0;
    for (int turn = 1; turn <= turns + coasting_turns; ++turn) {
        resolve();
        sum += standing();
        if (turn >= turns) continue;
        for (const Side player : players_) {
            plan_for(player);
            minting_[player] = fortify(board_, campaign_);
        }
    }
    return sum / static_cast<float>(turns + coasting_turns);
}

void Rollout::plan_for(Side side) {
    plan(campaign_, board_, side, side == side_ ? style_ : rival_style_);
    work_ += static_cast<int>(campaign_.bases.size() + campaign_.targets.size()) + 2;
    choose_classes(campaign_, classes_);
    take_off(side, campaign_.launches);
}

void Rollout::take_off(Side side, std::span<const Launch> launches) {
    Power& power = board_.powers[side];
    if (needs_garrisons(board_, side, side == side_ ? style_ : rival_style_, launches)) {
        power.has_garrisons = true;
        power.debt += static_cast<float>(board_.setting->rules.garrison_cost * power.stars);
    }
    launched_.insert(launched_.end(), launches.begin(), launches.end());
}

void Rollout::fly() {
    for (const Launch& launch : launched_) {
        board_.posts[launch.from].ships -= launch.ships;
        board_.flights.push_back(board_.flight_of(launch));
    }
    launched_.clear();
}

void Rollout::resolve() {
    fly();
    produce();
    const auto lands = [&](const Flight& flight) { return flight.owner == board_.posts[flight.target].owner; };
    for (Flight& flight : board_.flights) {
        if (--flight.eta == 0 && lands(flight)) board_.posts[flight.target].ships += std::exchange(flight.ships, {});
    }
    const auto end = board_.flights.end();
    for (auto flight = board_.flights.begin(); flight != end; ++flight) {
        if (flight->eta > 0 || flight->ships.total() == 0) continue;
        for (auto other = flight + 1; other != end; ++other) {
            if (other->eta == 0 && other->target == flight->target && other->owner == flight->owner) {
                flight->ships += std::exchange(other->ships, {});
            }
        }
        arrive(*flight);
    }
    std::erase_if(board_.flights, [](const Flight& flight) { return flight.eta <= 0; });
    board_.flights.insert(board_.flights.end(), retreats_.begin(), retreats_.end());
    retreats_.clear();
    board_.index_flights();
    work_ += static_cast<int>(board_.posts.size()) / 8;
}

void Rollout::produce() {
    const Setting& setting = *board_.setting;
    const float gold_for_a_point = 1 / worth_of_gold(setting.rules, 1);
    for (const Side side : players_) {
        Power& power = board_.powers[side];
        const float growth = board_.growth(side);
        for (Node node = 0; node < std::ssize(board_.posts); ++node) {
            Post& post = board_.posts[node];
            if (post.owner != side) continue;
            float building = board_.building_rate(node);
            if (power.debt > 0) {
                power.debt = std::max(0.0F, power.debt - (setting.output[node] * growth - building));
            } else {
                power.tons += setting.ore[node] * growth;
            }
            if (start_.posts[node].owner == side) building += inflow_[node] * growth * (power.debt > 0 ? 0.5F : 1);
            if (building == 0) continue;
            power.gold += minting_[side] * building * gold_for_a_point;
            post.stock += (1 - minting_[side]) * building;
            if (post.stock < setting.catalogue.ton_worth()) continue;
            const bool has_ore = power.tons >= 1 || (side != side_ && power.debt == 0);
            const ShipTypeIndex type = board_.catalogue(side).type(classes_[node], has_ore);
            const ShipType& ship = board_.catalogue(side).roster()[type];
            const int built = static_cast<int>(post.stock) / ship.cost;
            post.ships[type] += built;
            post.stock -= static_cast<float>(built * ship.cost);
            power.tons = std::max(0.0F, power.tons - static_cast<float>(built * ship.ore_tons));
        }
    }
}

void Rollout::arrive(const Flight& flight) {
    Post& post = board_.posts[flight.target];
    const Side holder = post.owner;
    Hold hold = hold_of(board_, flight.target);
    const auto battle = receive(board_, hold, flight);
    if (battle) {
        const Catalogue& catalogue = board_.setting->catalogue;
        const float star = star_worth(flight.target);
        const float at_risk =
            (1 - share_that_escapes(board_, flight.target)) * board_.worth(flight.owner, flight.ships);
        const float stake = sympathy_[flight.owner] * (star + style_.medal + stake_in_ships * at_risk) -
                            sympathy_[holder] * (star + stake_in_ships * board_.worth(holder, post.ships));
        // Survivors come in whole ships.
        if (hold.owner != holder) {
            luck_ -= sympathy_[flight.owner] *
                     (battle->attacker_losses - static_cast<float>(flight.ships.total() - hold.ships.total())) * 2 *
                     catalogue.ton_worth();
        } else if (const auto retreat = fall_back(board_, flight)) {
            retreats_.push_back(*retreat);
        }
        luck_ += (battle->win - (hold.owner == holder ? 0.0F : 1.0F)) * stake * (holder == neutral ? neutral_stake : 1);
    }
    post.owner = hold.owner;
    post.ships = hold.ships;
    post.fortresses = hold.fortresses;
    post.minefields = hold.minefields;
    if (hold.owner != holder) change_hands(flight.target, holder);
}

void Rollout::change_hands(Node node, Side loser) {
    const Ruleset& rules = board_.setting->rules;
    Post& post = board_.posts[node];
    Power& winner = board_.powers[post.owner];
    Power& beaten = board_.powers[loser];
    const auto garrison_cost = static_cast<float>(rules.garrison_cost);
    post.stock = 0;
    ++winner.stars;
    --beaten.stars;
    if (winner.has_garrisons) winner.debt += garrison_cost;
    if (beaten.has_garrisons) beaten.debt = std::max(0.0F, beaten.debt - garrison_cost);
    const Length range = winner.range;
    if ((post.spent_for & bit(post.owner)) == 0) gain_experience(rules, winner);
    post.spent_for |= bit(post.owner);
    board_.extend_reach(node);
    for (Node other = 0; winner.range != range && other < std::ssize(board_.posts); ++other) {
        if (board_.posts[other].owner == post.owner) board_.extend_reach(other);
    }
}

float Rollout::star_worth(Node node) const {
    const Setting& setting = *board_.setting;
    const float yield = board_.is_shipyard(node) ? setting.output[node] : setting.ore[node] * ton_income;
    return yield * tenure + style_.land + setting.prize[node];
}

float Rollout::standing() const {
    const Catalogue& catalogue = board_.setting->catalogue;
    const Ruleset& rules = board_.setting->rules;
    float sum = luck_;
    for (Node node = 0; node < std::ssize(board_.posts); ++node) {
        const Post& post = board_.posts[node];
        if (post.owner != neutral) {
            sum += sympathy_[post.owner] * (star_worth(node) + board_.worth(post.owner, post.ships) + post.stock);
            if (rules.defences.enabled) sum += sympathy_[post.owner] * worth_of_defences(rules, post);
        }
    }
    for (const Flight& flight : board_.flights)
        sum += sympathy_[flight.owner] * board_.worth(flight.owner, flight.ships);
    for (const Side side : players_) {
        const Power& power = board_.powers[side];
        const float conquests =
            static_cast<float>(power.experience) / static_cast<float>(std::max(1, rules.conquest_points));
        const float unbought = power.has_garrisons ? 0 : static_cast<float>(rules.garrison_cost * power.stars);
        sum += sympathy_[side] *
               (conquests * style_.medal + worth_of_gold(rules, power.gold) + power.tons * catalogue.ton_worth() / 2 -
                (power.debt + garrison_prospect * unbought) * debt_weight);
    }
    return sum;
}

}  // namespace brawl::ai
