#include "shared/wire/game_codec.hpp"
#include "shared/wire/game_parts.hpp"
#include "shared/wire/odyssey_codec.hpp"

namespace brawl::wire {
namespace {

void put_frontier_orders(const FrontierOrders& orders, v1::Orders& message) {
    message.set_trade_tons(orders.trade_tons);
    if (orders.ore_use) message.set_ore_use(raw<v1::OreUse>(*orders.ore_use));
    put(orders.builds, message.mutable_builds());
    for (const SentryId sentry : orders.strikes) message.add_strikes(raw<std::uint64_t>(sentry));
    for (const Scrap& scrap : orders.scraps) {
        v1::Scrap* item = message.add_scraps();
        item->set_star(raw(scrap.star));
        put(scrap.ships, item->mutable_ships());
    }
    for (const Branch branch : orders.research) message.add_research(raw<v1::Branch>(branch));
    if (orders.terraform_queue) put(*orders.terraform_queue, message.mutable_terraform_queue()->mutable_stars());
    put(orders.conversions, message.mutable_conversions());
    for (const Proposal& proposal : orders.proposals) {
        v1::Proposal* item = message.add_proposals();
        item->set_seat(raw(proposal.to));
        item->set_level(raw<v1::PactLevel>(proposal.level));
    }
    for (const Gift& gift : orders.gifts) {
        v1::Gift* item = message.add_gifts();
        item->set_seat(raw(gift.to));
        item->set_gold(gift.gold);
        item->set_tons(gift.tons);
    }
}

FrontierOrders get_frontier_orders(const v1::Orders& message, const Bounds& bounds) {
    FrontierOrders orders{.trade_tons = message.trade_tons(),
                          .builds = get(message.builds(), bounds),
                          .conversions = get_stars(message.conversions(), bounds)};
    if (message.has_ore_use()) orders.ore_use = Bounds::choice(message.ore_use(), OreUse::save);
    for (const std::uint64_t sentry : message.strikes()) orders.strikes.push_back(SentryId{sentry});
    for (const v1::Scrap& scrap : message.scraps()) {
        orders.scraps.push_back({bounds.star(scrap.star()), bounds.ships(scrap.ships())});
    }
    for (const int branch : message.research()) orders.research.push_back(Bounds::choice(branch, Branch::terraforming));
    if (message.has_terraform_queue()) orders.terraform_queue = get_stars(message.terraform_queue().stars(), bounds);
    for (const v1::Proposal& proposal : message.proposals()) {
        orders.proposals.push_back(
            {bounds.seat(proposal.seat()), Bounds::choice(proposal.level(), PactLevel::alliance)});
    }
    for (const v1::Gift& gift : message.gifts()) {
        orders.gifts.push_back(
            {.to = bounds.seat(gift.seat()), .gold = Bounds::count(gift.gold()), .tons = Bounds::count(gift.tons())});
    }
    return orders;
}

}  // namespace

void put(const Move& move, v1::Move* message) {
    message->set_origin(raw(move.from));
    message->set_target(raw(move.to));
    put(move.ships, message->mutable_ships());
    message->set_delay(move.delay);
    message->set_retreat_percent(move.retreat_percent);
}

Move get(const v1::Move& message, const Bounds& bounds) {
    return {.from = bounds.star(message.origin()),
            .to = bounds.star(message.target()),
            .ships = bounds.ships(message.ships()),
            .delay = Bounds::turn(message.delay()),
            .retreat_percent = Bounds::percent(message.retreat_percent())};
}

void put(const Rally& rally, v1::Rally* message) {
    message->set_mode(raw<v1::Rally::Mode>(rally.mode));
    message->set_target(raw(rally.target));
    message->set_keep(rally.keep);
}

Rally get(const v1::Rally& message, const Bounds& bounds) {
    return {.mode = Bounds::choice(message.mode(), Rally::Mode::stay),
            .target = bounds.star(message.target()),
            .keep = Bounds::count(message.keep())};
}

void put(const Build& build, v1::Build* message) {
    message->set_kind(raw<v1::Build::Kind>(build.kind));
    message->set_star(raw(build.star));
    message->set_x(build.place.x);
    message->set_y(build.place.y);
}

Build get(const v1::Build& message, const Bounds& bounds) {
    return {.kind = Bounds::choice(message.kind(), Defence::fortress),
            .star = bounds.star(message.star()),
            .place = Bounds::point(message.x(), message.y())};
}

void encode(const Orders& orders, v1::Orders& message) {
    message.Clear();
    put(orders.moves, message.mutable_moves());
    for (const StandingId id : orders.cancelled) message.add_cancelled(raw(id));
    for (const SplitOrder& order : orders.splits) {
        v1::SplitOrder* item = message.add_splits();
        item->set_star(raw(order.star));
        item->set_attack(order.split.attack);
        item->set_gold(order.split.gold);
    }
    for (const RallyOrder& order : orders.rallies) {
        v1::RallyOrder* item = message.add_rallies();
        item->set_star(raw(order.star));
        put(order.rally, item->mutable_rally());
    }
    if (orders.empire_rally) {
        v1::EmpireRallyOrder* item = message.mutable_empire_rally();
        if (orders.empire_rally->target) item->set_target(raw(*orders.empire_rally->target));
    }
    message.set_buy_garrisons(orders.buy_garrisons);
    message.set_resign(orders.resign);
    if (orders.concede) message.set_concede(*orders.concede);
    put_frontier_orders(orders.frontier, message);
    if (orders.odyssey != OdysseyOrders{}) put(orders.odyssey, message.mutable_odyssey());
}

Result<Orders> decode(const v1::Orders& message) {
    return decoding("Bad orders", [&] {
        const Bounds bounds;
        require(std::cmp_less_equal(message.moves_size(), max_moves), "the number of moves");
        Orders orders{.moves = get(message.moves(), bounds),
                      .buy_garrisons = message.buy_garrisons(),
                      .resign = message.resign(),
                      .frontier = get_frontier_orders(message, bounds),
                      .odyssey = get(message.odyssey(), bounds)};
        if (message.has_concede()) orders.concede = message.concede();
        for (const std::uint32_t id : message.cancelled()) orders.cancelled.push_back(StandingId{id});
        for (const v1::SplitOrder& order : message.splits()) {
            orders.splits.push_back(
                {bounds.star(order.star()), {Bounds::percent(order.attack()), Bounds::percent(order.gold())}});
        }
        for (const v1::RallyOrder& order : message.rallies()) {
            orders.rallies.push_back({bounds.star(order.star()), get(order.rally(), bounds)});
        }
        if (message.has_empire_rally()) {
            orders.empire_rally = {
                bounds.star_if(message.empire_rally().has_target(), message.empire_rally().target())};
        }
        return orders;
    });
}

}  // namespace brawl::wire
