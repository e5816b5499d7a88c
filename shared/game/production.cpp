#include "shared/game/production.hpp"

#include "shared/game/odyssey/designs.hpp"
#include "shared/game/odyssey/perks.hpp"

namespace brawl {
namespace {

/// One empire's production, step by step.
class Economy {
public:
    Economy(const Ruleset& rules, int terraforming_level, Empire& empire, std::span<StarBody> bodies)
        : rules_(rules),
          terraforming_level_(terraforming_level),
          empire_(empire),
          bodies_(bodies),
          perks_(rules, empire.odyssey.lore),
          output_percent_(output_percent(perks_, empire.odyssey.stars_behind)),
          plain_{type_to_build(rules, ShipClass::attack, 0), type_to_build(rules, ShipClass::defence, 0)} {}

    Ledger run() {
        for (Holding& holding : empire_.holdings) {
            if (bodies_[index(holding.id)].job == Job::mine) work_mine(holding);
        }
        find_waiting_star();
        terraform();
        Holding* oldest_shipyard = nullptr;
        for (Holding& holding : empire_.holdings) {
            if (bodies_[index(holding.id)].job != Job::shipyard) continue;
            if (oldest_shipyard == nullptr) oldest_shipyard = &holding;
            work_shipyard(holding);
        }
        if (!waiting_ && oldest_shipyard != nullptr) {
            spend(*oldest_shipyard, std::exchange(empire_.terraforming_fund, 0));
        }
        return std::move(ledger_);
    }

private:
    Points output(const StarBody& body) {
        Points points = output_of(rules_, body, empire_.holdings.size());
        if (output_percent_ != 100) points = points * output_percent_ / 100;
        ledger_.output += points;
        return points;
    }

    Points pay_debt(Points offered) {
        const Points paid = std::min(offered, empire_.debt);
        empire_.debt -= paid;
        ledger_.debt_paid += paid;
        return paid;
    }

    void work_mine(Holding& holding) {
        const StarBody& body = bodies_[index(holding.id)];
        const Ore dug = empire_.debt > 0 ? 0 : ore_of(rules_, body, empire_.holdings.size());
        empire_.ore += dug;
        ledger_.ore_dug += dug;
        const Points points = output(body);
        const Points left = points - pay_debt(points);
        const Points building = left * std::min(100, perks_[Effect::mine_ships]) / 100;
        ledger_.unused += left - building;
        if (building > 0) spend(holding, building);
    }

    void work_shipyard(Holding& holding) {
        const Points points = output(bodies_[index(holding.id)]);
        const Points levy = points * rules_.levy_percent / 100;
        Points paid = pay_debt(levy);
        if (waiting_) {
            empire_.terraforming_fund += levy - paid;
            ledger_.terraforming_paid += levy - paid;
            paid = levy;
            terraform();
        }
        spend(holding, points - paid);
    }

    void find_waiting_star() { waiting_ = next_to_terraform(rules_, terraforming_level_, empire_, bodies_); }

    void terraform() {
        while (waiting_) {
            StarBody& body = bodies_[index(*waiting_)];
            const Points cost = terraforming_cost(rules_, body);
            if (empire_.terraforming_fund < cost) return;
            empire_.terraforming_fund -= cost;
            body.colour = static_cast<Colour>(index(body.colour) + 1);
            ++body.terraformed;
            ledger_.terraformed.push_back(*waiting_);
            const auto queued = std::ranges::find(empire_.terraform_queue, *waiting_);
            if (queued != empire_.terraform_queue.end()) empire_.terraform_queue.erase(queued);
            find_waiting_star();
        }
    }

    void spend(Holding& holding, Points points) {
        const Points attack = points * holding.split.attack / 100;
        const Points minted = points * holding.split.gold / 100;
        holding.attack_stock += attack;
        holding.defence_stock += points - attack - minted;
        empire_.gold += minted * rules_.treasury.yield_percent / 100;
        ledger_.minted += minted;
        ledger_.ships_paid += points - minted;
        build(holding, ShipClass::attack, holding.attack_stock, OreUse::attack);
        build(holding, ShipClass::defence, holding.defence_stock, OreUse::defence);
    }

    void build(Holding& holding, ShipClass ship_class, Points& stock, OreUse own_use) {
        const bool gets_ore = empire_.ore_use == OreUse::any || empire_.ore_use == own_use;
        if (const auto design = design_built_at(empire_, holding, ship_class))
            return build_design(holding, *design, stock, gets_ore);
        while (stock > 0) {
            const bool has_ore = gets_ore && empire_.ore >= one_ton;
            const ShipTypeIndex type =
                has_ore ? type_to_build(rules_, ship_class, empire_.ore) : plain_[index(ship_class)];
            const ShipType& ship = rules_.ships[type];
            const Points cost = ship.cost * one_point;
            if (stock < cost) return;
            const Ore ore = ship.ore_tons * one_ton;
            const int count = static_cast<int>(ore > 0 ? std::min(stock / cost, empire_.ore / ore) : stock / cost);
            stock -= count * cost;
            empire_.ore -= count * ore;
            holding.idle[type] += count;
            ledger_.built[type] += count;
        }
    }

    /// It pays in points for the ore that it lacks, so that a large design is not kept waiting by smaller ships.
    void build_design(Holding& holding, std::size_t number, Points& stock, bool gets_ore) {
        Design& design = empire_.odyssey.designs[number];
        const ShipTypeIndex type = rules_.ships.size() + number;
        for (;;) {
            const Ore tons = gets_ore ? std::min<Ore>(design.type.ore_tons, empire_.ore / one_ton) : 0;
            const Points cost =
                (design.type.cost + (design.type.ore_tons - tons) * rules_.designs.missing_ton_cost) * one_point;
            if (stock < cost) return;
            const int count =
                static_cast<int>(tons > 0 ? std::min(stock / cost, empire_.ore / (tons * one_ton)) : stock / cost);
            stock -= count * cost;
            empire_.ore -= count * tons * one_ton;
            holding.idle[type] += count;
            ledger_.built[type] += count;
            design.built = true;
        }
    }

    const Ruleset& rules_;
    int terraforming_level_;
    Empire& empire_;
    std::span<StarBody> bodies_;
    Perks perks_;
    int output_percent_;
    /// By class, the type that needs no ore.
    std::array<ShipTypeIndex, 2> plain_;
    std::optional<StarId> waiting_;
    Ledger ledger_;
};

std::int64_t boosted(const Ruleset& rules, std::int64_t amount, const StarBody& body, int stars_owned) {
    amount = amount * (rules.stars_to_double + stars_owned) / rules.stars_to_double;
    return body.upgrades == 0 ? amount : amount * (100 + body.upgrades * rules.investment.bonus_percent) / 100;
}

}  // namespace

Points output_of(const Ruleset& rules, const StarBody& body, int stars_owned) {
    if (body.job == Job::well) return 0;
    const Points points = boosted(rules, rules[body.colour].production * one_point, body, stars_owned);
    return body.landmark == Landmark::lair ? points * rules.guardians.output_percent / 100 : points;
}

Points output_of(const Ruleset& rules, const StarBody& body, const Empire& empire) {
    const int percent = output_percent(Perks(rules, empire.odyssey.lore), empire.odyssey.stars_behind);
    return output_of(rules, body, empire.holdings.size()) * percent / 100;
}

bool builds_ships(const Ruleset& rules, const Empire& empire, const StarBody& body) {
    return body.job == Job::shipyard ||
           (body.job == Job::mine && Perks(rules, empire.odyssey.lore)[Effect::mine_ships] > 0);
}

Ore ore_of(const Ruleset& rules, const StarBody& body, int stars_owned) {
    return body.job == Job::mine ? boosted(rules, rules[body.first_colour].ore, body, stars_owned) : 0;
}

Ledger produce(const Ruleset& rules, int terraforming_level, Empire& empire, std::span<StarBody> bodies) {
    return Economy(rules, terraforming_level, empire, bodies).run();
}

std::optional<StarId> next_to_terraform(const Ruleset& rules, int terraforming_level, const Empire& empire,
                                        std::span<const StarBody> bodies) {
    if (terraforming_level == 0) return std::nullopt;
    const auto waits = [&](StarId star) {
        const StarBody& body = bodies[index(star)];
        return body.job != Job::well && body.colour != Colour::yellow && body.terraformed < terraforming_level;
    };
    if (rules.research.enabled) {
        const auto chosen = std::ranges::find_if(empire.terraform_queue, waits);
        return chosen == empire.terraform_queue.end() ? std::nullopt : std::optional(*chosen);
    }
    const auto oldest = std::ranges::find_if(empire.holdings, waits, &Holding::id);
    return oldest == empire.holdings.end() ? std::nullopt : std::optional(oldest->id);
}

Points terraforming_cost(const Ruleset& rules, const StarBody& body) {
    return rules.terraforming_costs[body.terraformed] * one_point;
}

}  // namespace brawl
