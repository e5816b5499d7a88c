#include "tests/scenarios/random_play.hpp"

#include <fmt/format.h>

#include <limits>

#include "server/engine/turn.hpp"
#include "shared/game/order_check.hpp"

namespace brawl::test {
namespace {

class Chooser {
public:
    Chooser(const View& view, Dice& dice) : view_(view), dice_(dice) {}

    bool absurd() { return dice_.below(25) == 0; }

    int up_to(int most) {
        constexpr std::array extremes{-1, std::numeric_limits<int>::max(), std::numeric_limits<int>::min(), 101};
        return absurd() ? extremes[dice_.below(extremes.size())] : dice_.between(0, most);
    }
    template <class Enum>
    Enum one_of(Enum last) {
        return static_cast<Enum>(dice_.between(0, static_cast<int>(last) + (absurd() ? 3 : 0)));
    }
    template <class Table>
    StarId star_in(const Table& table) {
        if (table.empty() || absurd()) return static_cast<StarId>(dice_.below(view_.star_count + 5));
        return (table.begin() + dice_.below(table.size()))->id;
    }
    StarId own_star() { return star_in(view_.empire.holdings); }
    SeatId seat() { return one_of(static_cast<SeatId>(view_.seats.size() - 1)); }

    Ships ships_at(StarId star, const Orders& orders) {
        Ships fleet;
        if (const Holding* holding = view_.empire.holdings.find(star)) fleet = holding->ships();
        if (orders.moves.size() % 2 == 1 || absurd()) {
            for (int& count : fleet.count) count = count > 0 || dice_.below(9) == 0 ? up_to(count) : 0;
        }
        return fleet;
    }

private:
    const View& view_;
    Dice& dice_;
};

void add_frontier_order(const View& view, Orders& all, Chooser& choose, Dice& dice) {
    FrontierOrders& orders = all.frontier;
    const StarId star = choose.own_star();
    switch (dice.below(10)) {
        case 0: orders.trade_tons = dice.between(-4, 12); break;
        case 1: orders.ore_use = choose.one_of(OreUse::save); break;
        case 2: {
            const Point place{dice.below(view.outline.size.x), choose.up_to(view.outline.size.y)};
            orders.builds.push_back({choose.one_of(Defence::fortress), star, place});
            break;
        }
        case 3:
            if (!view.sentries.empty()) {
                orders.strikes.push_back(view.sentries[dice.below(static_cast<int>(view.sentries.size()))].id);
            }
            break;
        case 4: orders.scraps.push_back({star, choose.ships_at(star, all).capped(ships(2, 2))}); break;
        case 5: orders.research.push_back(choose.one_of(Branch::terraforming)); break;
        case 6: orders.terraform_queue = {star, choose.own_star()}; break;
        case 7: orders.conversions.push_back(star); break;
        case 8: orders.proposals.push_back({choose.seat(), choose.one_of(PactLevel::alliance)}); break;
        default: orders.gifts.push_back({choose.seat(), choose.up_to(200), choose.up_to(1)});
    }
}

void add_odyssey_order(const View& view, Orders& all, Chooser& choose, Dice& dice) {
    OdysseyOrders& orders = all.odyssey;
    const OdysseyEmpire& empire = view.empire.odyssey;
    std::vector<CardId> cards = empire.offer;
    empire.lore.cards.for_each([&](CardId card) { cards.push_back(card); });
    const auto card = [&] {
        return cards.empty() || choose.absurd() ? static_cast<CardId>(dice.below(70))
                                                : cards[dice.below(static_cast<int>(cards.size()))];
    };
    const auto star = dice.below(2) == 0 ? std::nullopt : std::optional(choose.own_star());
    switch (dice.below(5)) {
        case 0: orders.keep = card(); break;
        case 1: {
            Blueprint plan{fmt::format("Mark {}", dice.below(9)), choose.one_of(ShipClass::defence),
                           static_cast<std::size_t>(choose.up_to(2))};
            plan.modules.assign(dice.between(1, 3), card());
            orders.designs.push_back({static_cast<std::size_t>(choose.up_to(3)), plan});
            break;
        }
        case 2:
            orders.patterns.push_back({star, choose.one_of(ShipClass::defence), choose.one_of(Pattern::empire)});
            break;
        case 3: orders.casts.push_back({card(), star.value_or(choose.star_in(view.stars))}); break;
        default:
            if (!view.fleets.empty())
                orders.recalls.push_back(view.fleets[dice.below(static_cast<int>(view.fleets.size()))].id);
    }
}

}  // namespace

void add_random_order(const View& view, Orders& orders, Dice& dice) {
    Chooser choose(view, dice);
    const StarId star = choose.own_star();
    if (view.rules->discoveries.enabled && dice.below(2) == 0) return add_odyssey_order(view, orders, choose, dice);
    const int kind = dice.below(24);
    if (kind < 13) {
        orders.moves.push_back({star, choose.star_in(view.stars), choose.ships_at(star, orders),
                                kind == 0 ? choose.up_to(3) : 0,
                                kind < 3 && view.rules->retreat.enabled ? choose.up_to(60) : 0});
    } else if (kind == 13) {
        orders.splits.push_back({star, {choose.up_to(100), view.rules->treasury.enabled ? choose.up_to(50) : 0}});
    } else if (kind == 14) {
        orders.rallies.push_back({star, {choose.one_of(Rally::Mode::stay), choose.own_star(), choose.up_to(3)}});
    } else if (kind == 15) {
        orders.empire_rally = {dice.below(3) == 0 ? std::nullopt : std::optional(star)};
    } else if (kind == 16) {
        orders.cancelled.push_back(StandingId{view.empire.standing_orders_given - dice.below(2)});
    } else if (kind == 17) {
        orders.buy_garrisons = dice.below(30) == 0;
        orders.resign = dice.below(600) == 0;
    } else {
        add_frontier_order(view, orders, choose, dice);
    }
}

Orders random_orders(const View& view, Dice& dice) {
    Orders orders;
    for (int tries = 0; tries < 14; ++tries) {
        Orders longer = orders;
        add_random_order(view, longer, dice);
        if (check_orders(view, longer)) orders = std::move(longer);
    }
    return orders;
}

std::vector<Orders> random_orders(const engine::GameState& game, Dice& dice) {
    std::vector<Orders> orders;
    for (const SeatId seat : seat_ids(game)) orders.push_back(random_orders(view_for(game, seat), dice));
    return orders;
}

engine::GameState random_game(std::uint64_t seed) {
    static const auto rulesets = [] {
        std::vector<RulesetPtr> all;
        for (const char* base : {"classic", "blitz", "frontier", "frontier"}) {
            all.push_back(rules_from(
                fmt::format("extends = '{}'\nships.wasp.cost = 100\nships.hornet.cost = 100\nships.bee.cost = 50\n"
                            "ships.yellow-jacket.cost = 50\nexperience.conquest_points = 25\nvictory.turn_limit = 90",
                            base)));
        }
        return all;
    }();
    Dice dice(seed);
    const int seats = dice.below(2) == 0 ? 4 : dice.between(2, 6);
    std::vector<int> teams(seats);
    if (seats > 2 && dice.below(4) == 0) teams[0] = teams[1] = 1;
    return seeded_game(rulesets[dice.below(4)], seats, seed, teams);
}

void play_randomly(engine::GameState& game, int turns, Dice& dice, const RandomWatcher& watch) {
    for (int turn = 0; turn < turns && !game.outcome; ++turn) {
        const std::vector<Orders> orders = random_orders(game, dice);
        const engine::GameState before = game;
        resolve_turn(game, orders);
        if (watch) watch(before, orders, game);
    }
}

}  // namespace brawl::test
