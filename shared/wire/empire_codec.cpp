#include "shared/wire/game_parts.hpp"
#include "shared/wire/odyssey_codec.hpp"

namespace brawl::wire {
namespace {

void put_holding(const Holding& holding, v1::Holding* message) {
    message->set_star(raw(holding.id));
    message->set_taken(holding.taken);
    put(holding.idle, message->mutable_idle());
    put(holding.defending, message->mutable_defending());
    message->set_attack_share(holding.split.attack);
    message->set_gold_share(holding.split.gold);
    message->set_attack_stock(holding.attack_stock);
    message->set_defence_stock(holding.defence_stock);
    if (holding.rally != Rally{}) put(holding.rally, message->mutable_rally());
    message->set_fortresses(holding.fortresses);
    message->set_minefields(holding.minefields);
    message->set_scrap(holding.scrap);
    message->set_attack_pattern(raw_pattern(holding.patterns[0]));
    message->set_defence_pattern(raw_pattern(holding.patterns[1]));
    if (holding.ward != Ward{}) put(holding.ward, message->mutable_ward());
    message->set_in_veil(holding.in_veil);
}

Holding get_holding(const v1::Holding& message, const Bounds& bounds) {
    const DefenceRules& defences = bounds.rules->defences;
    const Split split{.attack = Bounds::percent(message.attack_share()), .gold = Bounds::percent(message.gold_share())};
    require(split.defence() >= 0, "a split");
    return {
        .id = bounds.star(message.star()),
        .taken = Bounds::turn(message.taken()),
        .idle = bounds.ships(message.idle()),
        .defending = bounds.ships(message.defending()),
        .split = split,
        .attack_stock = Bounds::amount(message.attack_stock()),
        .defence_stock = Bounds::amount(message.defence_stock()),
        .rally = get(message.rally(), bounds),
        .fortresses = Bounds::number(message.fortresses(), defences[Defence::fortress].limit, "a count of fortresses"),
        .minefields = Bounds::number(message.minefields(), defences[Defence::minefield].limit, "a count of minefields"),
        .scrap = Bounds::count(message.scrap()),
        .patterns = {get_pattern(message.attack_pattern()), get_pattern(message.defence_pattern())},
        .ward = get_ward(message.ward()),
        .in_veil = message.in_veil()};
}

}  // namespace

void put(const Empire& empire, v1::Empire* message) {
    for (const Holding& holding : empire.holdings) put_holding(holding, message->add_holdings());
    message->set_ore(empire.ore);
    message->set_debt(empire.debt);
    message->set_terraforming_fund(empire.terraforming_fund);
    message->set_experience(empire.experience);
    message->set_garrisons(empire.garrisons);
    if (empire.rally) message->set_rally(raw(*empire.rally));
    for (const StandingOrder& order : empire.standing) {
        v1::StandingOrder* standing = message->add_standing();
        standing->set_id(raw(order.id));
        standing->set_launch(order.launch);
        put(order.move, standing->mutable_move());
    }
    message->set_standing_orders_given(empire.standing_orders_given);
    message->set_gold(empire.gold);
    message->set_ore_use(raw<v1::OreUse>(empire.ore_use));
    for (const Construction& work : empire.constructions) {
        v1::Construction* construction = message->add_constructions();
        put(work.build, construction->mutable_build());
        construction->set_ready(work.ready);
    }
    put(empire.terraform_queue, message->mutable_terraform_queue());
    if (empire.odyssey != OdysseyEmpire{}) put(empire.odyssey, message->mutable_odyssey());
}

Empire get_empire(const v1::Empire& message, const Bounds& bounds) {
    Empire empire{.ore = Bounds::amount(message.ore()),
                  .debt = Bounds::amount(message.debt()),
                  .terraforming_fund = Bounds::amount(message.terraforming_fund()),
                  .experience = Bounds::number(message.experience(), 1'000'000'000, "experience"),
                  .garrisons = message.garrisons(),
                  .rally = bounds.star_if(message.has_rally(), message.rally()),
                  .standing_orders_given = message.standing_orders_given(),
                  .gold = Bounds::amount(message.gold()),
                  .ore_use = Bounds::choice(message.ore_use(), OreUse::save),
                  .terraform_queue = get_stars(message.terraform_queue(), bounds)};
    for (const v1::Holding& holding : message.holdings()) {
        require(!empire.holdings.contains(bounds.star(holding.star())), "a star held twice");
        empire.holdings.add(get_holding(holding, bounds));
    }
    for (const v1::StandingOrder& order : message.standing()) {
        empire.standing.push_back(
            {.id = StandingId{order.id()}, .launch = Bounds::turn(order.launch()), .move = get(order.move(), bounds)});
    }
    for (const v1::Construction& work : message.constructions()) {
        empire.constructions.push_back({.build = get(work.build(), bounds), .ready = Bounds::turn(work.ready())});
    }
    if (message.has_odyssey()) empire.odyssey = get(message.odyssey(), bounds);
    require_sound_designs(*bounds.rules, empire);
    return empire;
}

void require_own_stars(const Empire& empire) {
    const auto own = [&](StarId star) {
        require(empire.holdings.contains(star), "a star that should be the seat's own");
    };
    if (empire.rally) own(*empire.rally);
    for (const Holding& holding : empire.holdings) {
        if (holding.rally.mode == Rally::Mode::own) own(holding.rally.target);
    }
    for (const StandingOrder& order : empire.standing) own(order.move.from);
    for (const Construction& work : empire.constructions) {
        if (work.build.kind != Defence::sentry) own(work.build.star);
    }
    for (const StarId star : empire.terraform_queue) own(star);
}

Empire get(const v1::Empire& message, const Bounds& bounds) {
    Empire empire = get_empire(message, bounds);
    require_own_stars(empire);
    return empire;
}

}  // namespace brawl::wire
