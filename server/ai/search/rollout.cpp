#include "server/ai/search/rollout.hpp"

#include <algorithm>

#include "server/ai/planner/economy.hpp"

namespace brawl::ai {
namespace {

const Style rival_style;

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
        if (now.terraforming > old.terraforming)
            power.debt += 0.8F * static_cast<float>(rules.terraforming_costs[now.terraforming - 1] * power.stars);
    }
}

}  // namespace

Rollout::Rollout(Board world, Side side, const Style& style) : side_(side), style_(style), start_(std::move(world)) {
    board_ = start_;
    const int seats = start_.setting->seats;
    for (Side other = 0; other < seats; ++other) {
        const bool ally = (start_.powers[side].allies & bit(other)) != 0;
        sympathy_[other] = ally ? 1 : -style.rivalry;
        if (std::ranges::count(start_.posts, other, &Post::owner) == 0) continue;
        players_.push_back(other);
        if (other != side) plan_for(other);
    }
    start_ = board_;
    first_moves_ = launched_;
}

float Rollout::score(std::span<const Launch> launches) {
    board_ = start_;
    launched_ = first_moves_;
    luck_ = 0;
    take_off(side_, launches);
    const int turns = std::max(1, static_cast<int>(style_.foresight));
    const int coasting = static_cast<int>(style_.coast);
    float sum = 0;
    float weights = 0;
    float weight = 1;
    for (int turn = 1; turn <= turns + coasting; ++turn) {
        resolve();
        sum += weight * standing();
        weights += weight;
        weight *= style_.discount;
        if (turn >= turns) continue;
        for (const Side player : players_) plan_for(player);
    }
    return sum / weights;
}

void Rollout::plan_for(Side side) {
    plan(campaign_, board_, side, side == side_ ? style_ : rival_style);
    work_ += static_cast<int>(campaign_.bases.size() + campaign_.targets.size()) + 2;
    take_off(side, campaign_.launches);
}

void Rollout::take_off(Side side, std::span<const Launch> launches) {
    Power& power = board_.powers[side];
    if (needs_garrisons(board_, side, launches))
        power.has_garrisons = true, power.debt += static_cast<float>(board_.setting->rules.garrison_cost * power.stars);
    for (const Launch& launch : launches) {
        const int eta = board_.setting->chart.lane(launch.from, launch.to).turns(power.speed);
        launched_.push_back({launch.to, eta, side, launch.ships, launch.from});
    }
}

void Rollout::resolve() {
    for (const Flight& flight : launched_) {
        board_.posts[flight.origin].ships -= flight.ships;
        board_.flights.push_back(flight);
    }
    launched_.clear();
    produce();
    const auto lands = [&](const Flight& flight) { return flight.owner == board_.posts[flight.target].owner; };
    for (Flight& flight : board_.flights) {
        if (--flight.eta == 0 && lands(flight)) board_.posts[flight.target].ships += std::exchange(flight.ships, {});
    }
    const auto end = board_.flights.end();
    for (auto flight = board_.flights.begin(); flight != end; ++flight) {
        if (flight->eta > 0 || flight->ships.empty()) continue;
        for (auto other = flight + 1; other != end; ++other) {
            if (other->eta == 0 && other->target == flight->target && other->owner == flight->owner)
                flight->ships += std::exchange(other->ships, {});
        }
        arrive(*flight);
    }
    std::erase_if(board_.flights, [](const Flight& flight) { return flight.eta <= 0; });
    board_.index_flights();
    work_ += static_cast<int>(board_.posts.size()) / 8;
}

void Rollout::produce() {
    const Setting& setting = *board_.setting;
    for (const Side side : players_) {
        Power& power = board_.powers[side];
        Foreman foreman(board_, side, side == side_ ? style_ : rival_style);
        const float growth = board_.growth(side);
        for (Node node = 0; node < std::ssize(board_.posts); ++node) {
            Post& post = board_.posts[node];
            if (post.owner != side) continue;
            const float building = board_.building_rate(node);
            if (power.debt > 0)
                power.debt = std::max(0.0F, power.debt - (setting.output[node] * growth - building));
            else
                power.tons += setting.ore[node] * growth;
            if (building == 0) continue;
            post.stock += building;
            const ShipTypeIndex type = setting.catalogue.type(foreman.next_class(node), power.tons >= 1);
            const ShipType& ship = setting.rules.ships[type];
            const int built = static_cast<int>(post.stock) / ship.cost;
            post.ships[type] += built;
            post.stock -= static_cast<float>(built * ship.cost);
            power.tons -= static_cast<float>(built * ship.ore_tons);
        }
    }
}

void Rollout::arrive(const Flight& flight) {
    Post& post = board_.posts[flight.target];
    const Side holder = post.owner;
    Hold hold = hold_of(post);
    const auto clash = receive(board_, hold, flight);
    if (clash) {
        const Catalogue& catalogue = board_.setting->catalogue;
        const float star = star_worth(flight.target);
        const float stake =
            sympathy_[flight.owner] * (star + style_.medal + style_.wager * catalogue.worth(flight.ships)) -
            sympathy_[holder] * (star + style_.wager * catalogue.worth(post.ships));
        luck_ += (clash->win - (hold.owner == holder ? 0.0F : 1.0F)) * stake * (holder == neutral ? style_.retry : 1);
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
    const float yield = board_.is_shipyard(node) ? setting.output[node] : setting.ore[node] * style_.lode;
    return yield * style_.tenure + style_.land;
}

float Rollout::standing() const {
    const Catalogue& catalogue = board_.setting->catalogue;
    float sum = luck_;
    for (Node node = 0; node < std::ssize(board_.posts); ++node) {
        const Post& post = board_.posts[node];
        if (post.owner != neutral)
            sum += sympathy_[post.owner] * (star_worth(node) + catalogue.worth(post.ships) + post.stock);
    }
    for (const Flight& flight : board_.flights) sum += sympathy_[flight.owner] * catalogue.worth(flight.ships);
    const Ruleset& rules = board_.setting->rules;
    for (const Side side : players_) {
        const Power& power = board_.powers[side];
        const float conquests =
            static_cast<float>(power.experience) / static_cast<float>(std::max(1, rules.conquest_points));
        const float unbought = power.has_garrisons ? 0 : static_cast<float>(rules.garrison_cost * power.stars);
        sum += sympathy_[side] * (conquests * style_.medal + power.tons * catalogue.ton_worth() / 2 -
                                  (power.debt + style_.unbought * unbought) * style_.debt_weight);
    }
    return sum;
}

}  // namespace brawl::ai
