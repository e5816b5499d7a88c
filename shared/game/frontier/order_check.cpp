#include "shared/game/frontier/order_check.hpp"

#include <map>
#include <set>

#include "shared/game/frontier/development.hpp"
#include "shared/game/frontier/diplomacy.hpp"
#include "shared/game/order_check.hpp"
#include "shared/game/refusal.hpp"

namespace brawl {
namespace {

Result<> check_market(const View& view, const FrontierOrders& orders) {
    const MarketRules& market = view.rules->market;
    if (orders.trade_tons == 0 && !orders.ore_use) return {};
    if (!market.enabled) return refuse("This game has no market");
    if (orders.ore_use > OreUse::save) return refuse("That use of ore is of no known kind");
    if (orders.trade_tons < -market.max_tons || orders.trade_tons > market.max_tons) {
        return refuse("You can trade at most {} tons a turn", market.max_tons);
    }
    return {};
}

Result<> check_builds(const View& view, const FrontierOrders& orders) {
    const DefenceRules& defences = view.rules->defences;
    if (!defences.enabled && !orders.builds.empty()) return refuse("This game has no defences to build");
    std::map<std::pair<Defence, StarId>, int> ordered;
    for (const Build& build : orders.builds) {
        if (build.kind > Defence::fortress) return refuse("That defence is of no known kind");
        const int limit = defences[build.kind].limit;
        const bool sentry = build.kind == Defence::sentry;
        if (sentry && !view.outline.contains(build.place)) return refuse("A sentry must be inside the galaxy");
        if (sentry && !in_range(view, build.place)) return refuse("A sentry must be within range of your stars");
        if (auto own = sentry ? Result<>{} : check_own_star(view, build.star); !own) return own;
        if (defences_owned(view, build.kind, build.star) + ++ordered[{build.kind, sentry ? StarId{} : build.star}] >
            limit) {
            if (sentry) return refuse("You can have at most {} sentries", limit);
            return refuse("{} has no room for another {}", view.stars[build.star].name,
                          defence_names[index(build.kind)]);
        }
    }
    return {};
}

Result<> check_strikes(const View& view, const FrontierOrders& orders) {
    std::set<SentryId> done;
    for (const SentryId id : orders.strikes) {
        const SentryView* sentry = find_sentry(view, id);
        if (sentry == nullptr || !done.insert(id).second) return refuse("You know of no such sentry");
        if (!is_hostile(view, sentry->owner)) return refuse("That sentry is not an enemy's");
        if (!in_range(view, sentry->place)) return refuse("That sentry is out of range");
    }
    return {};
}

Result<> check_scraps(const View& view, const FrontierOrders& orders) {
    if (!view.rules->investment.enabled && !orders.scraps.empty()) return refuse("This game has no investment");
    if (orders.scraps.size() > max_moves) return refuse("A turn may scrap ships at most {} times", max_moves);
    for (const Scrap& scrap : orders.scraps) {
        if (auto own = check_own_star(view, scrap.star); !own) return own;
        const StarView& star = view.stars[scrap.star];
        if (!scrap_needed(*view.rules, star.body, view.empire.holdings[star.id])) {
            return refuse("{} is fully upgraded", star.name);
        }
    }
    return {};
}

Result<> check_research(const View& view, const FrontierOrders& orders) {
    if (orders.research.empty()) return {};
    if (!view.rules->research.enabled) return refuse("This game has no research tree");
    Research research = view[*view.seat].research;
    if (std::cmp_greater(orders.research.size(), unspent_research(*view.rules, view[*view.seat].level, research))) {
        return refuse("Each step of research needs a level");
    }
    for (const Branch branch : orders.research) {
        if (branch > Branch::terraforming) return refuse("That research is of no known kind");
        if (++research[index(branch)] > view.rules->research.steps(branch)) {
            return refuse("There is nothing more to learn about {}", branch_names[index(branch)]);
        }
    }
    return {};
}

Result<> check_terraforming(const View& view, const FrontierOrders& orders) {
    if (!orders.terraform_queue) return {};
    if (!view.rules->research.enabled) return refuse("In this game stars are terraformed in the order taken");
    const int level = abilities_of(view, *view.seat).terraforming;
    std::map<StarId, int> steps;
    for (const StarId id : *orders.terraform_queue) {
        if (auto own = check_own_star(view, id); !own) return own;
        const StarView& star = view.stars[id];
        const int step = ++steps[id];
        if (index(star.body.colour) + step > index(Colour::yellow)) {
            return refuse("{} cannot rise past yellow", star.name);
        }
        if (star.body.terraformed + step > level) return refuse("{} needs more terraforming research", star.name);
    }
    return {};
}

Result<> check_conversions(const View& view, const FrontierOrders& orders) {
    std::set<StarId> done;
    for (const StarId id : orders.conversions) {
        if (auto own = check_own_star(view, id); !own) return own;
        if (!can_become_shipyard(*view.rules, view.stars[id].body) || !done.insert(id).second) {
            return refuse("{} is not a mine that can become a shipyard", view.stars[id].name);
        }
    }
    return {};
}

Result<> check_partner(const View& view, SeatId partner, SeatSet& done) {
    if (!view.rules->pacts.enabled) return refuse("This game has no pacts");
    if (index(partner) >= view.seats.size() || partner == view.seat || view[partner].out) {
        return refuse("A pact or gift needs another seat that is still in the game");
    }
    if (done.contains(partner)) return refuse("One proposal and one gift for each seat in a turn");
    done.add(partner);
    return {};
}

Result<> check_proposals(const View& view, const FrontierOrders& orders) {
    SeatSet done;
    int alliances = 0;
    for (const auto& [to, level] : orders.proposals) {
        if (auto partner = check_partner(view, to, done); !partner) return partner;
        if (level > PactLevel::alliance) return refuse("That pact is of no known kind");
        const Pact* pact = find_pact(view.pacts, *view.seat, to);
        if (pact == nullptr && is_allied(view, to)) return refuse("Team mates stay allies for the whole game");
        if (level == PactLevel::none) {
            const bool offered = std::ranges::find(view.offers, to, &Offer::from) != view.offers.end();
            if (!offered && (pact == nullptr || pact->ends != 0)) return refuse("There is no pact or offer to end");
        } else if (pact != nullptr && pact->ends == 0 && level <= pact->level) {
            return refuse("Your pact covers that already");
        }
        if (level != PactLevel::alliance) continue;
        if (++alliances > 1 || !free_to_ally(view, *view.seat, to)) {
            return refuse("An alliance joins two seats that have no other ally, while two more are in the game");
        }
        if (!small_enough_to_ally(view, *view.seat, to)) {
            return refuse("Together you hold over three quarters of the stars that win, too many to ally");
        }
    }
    return {};
}

Result<> check_gifts(const View& view, const FrontierOrders& orders) {
    SeatSet done;
    Ore ore = std::max(0, -orders.trade_tons) * one_ton;
    for (const Gift& gift : orders.gifts) {
        if (auto partner = check_partner(view, gift.to, done); !partner) return partner;
        if (pact_between(view, *view.seat, gift.to) < PactLevel::trade) return refuse("A gift needs a trade pact");
        if (gift.gold < 0 || gift.tons < 0 || (gift.gold == 0 && gift.tons == 0)) {
            return refuse("A gift needs gold or ore");
        }
        ore += gift.tons * one_ton;
    }
    if (ore > view.empire.ore) return refuse("You have only {} tons of Adamantine", view.empire.ore / one_ton);
    return {};
}

Result<> check_retreats(const View& view, const std::vector<Move>& moves) {
    for (const Move& move : moves) {
        if (move.retreat_percent != 0 && !view.rules->retreat.enabled)
            return refuse("Fleets cannot retreat in this game");
        if (move.retreat_percent < 0 || move.retreat_percent > 99) return refuse("A fleet retreats at 1 to 99% losses");
    }
    return {};
}

}  // namespace

Result<> check_frontier_orders(const View& view, const Orders& orders) {
    if (auto result = check_retreats(view, orders.moves); !result) return result;
    constexpr std::array checks{check_market,       check_builds,      check_strikes,   check_scraps, check_research,
                                check_terraforming, check_conversions, check_proposals, check_gifts};
    if (auto result = first_refusal(checks, view, orders.frontier); !result) return result;
    if (const Points left = free_gold(view, orders); left < 0) {
        return refuse("That needs {} more gold", (one_point - 1 - left) / one_point);
    }
    return {};
}

Points gold_spent(const Ruleset& rules, const FrontierOrders& orders) {
    Points gold = static_cast<Points>(orders.strikes.size()) * rules.defences.strike_cost;
    for (const Build& build : orders.builds) gold += rules.defences[build.kind].cost;
    for (const Gift& gift : orders.gifts) gold += gift.gold;
    return gold * one_point;
}

int defences_owned(const View& view, Defence kind, StarId star) {
    const auto building = std::ranges::count_if(view.empire.constructions, [&](const Construction& work) {
        return work.build.kind == kind && (kind == Defence::sentry || work.build.star == star);
    });
    if (kind == Defence::sentry) {
        return static_cast<int>(building + std::ranges::count(view.sentries, *view.seat, &SentryView::owner));
    }
    const Holding& holding = view.empire.holdings[star];
    return static_cast<int>(building) + (kind == Defence::minefield ? holding.minefields : holding.fortresses);
}

}  // namespace brawl
