#include "shared/game/odyssey/spells.hpp"

#include "shared/game/odyssey/perks.hpp"
#include "shared/game/order_check.hpp"
#include "shared/game/refusal.hpp"

namespace brawl {

CardSet cards_under(const View& view, const Orders& orders) {
    CardSet cards = view.empire.odyssey.lore.cards;
    if (orders.odyssey.keep) cards.add(*orders.odyssey.keep);
    return cards;
}

int free_aether(const View& view, const Orders& orders) {
    int aether = view.empire.odyssey.aether;
    for (const Cast& cast : orders.odyssey.casts) aether -= view.rules->discoveries[cast.card].aether;
    return aether;
}

int aether_income(const Ruleset& rules, const Empire& empire, StarId home) {
    if (!rules.spells.enabled) return 0;
    const auto wells = static_cast<int>(std::ranges::count_if(empire.holdings, &Holding::in_veil));
    return (empire.holdings.contains(home) ? rules.spells.home_aether : 0) + wells * rules.veil.aether +
           Perks(rules, empire.odyssey.lore)[Effect::attunement];
}

Result<> check_spell_target(const View& view, Spell spell, StarId star) {
    const StarView* target = view.stars.find(star);
    if (target == nullptr) return refuse("You have not seen that star");
    if (spell == Spell::far_sight) return {};
    if (spell != Spell::storm) return check_own_star(view, star);
    if (!target->owner || !is_hostile(view, target->owner)) return refuse("A storm strikes only a rival's star");
    return view.is_live(*target) ? Result<>{} : refuse("A storm strikes only a star that you can see now");
}

const Card* spell_among(const Ruleset& rules, CardSet cards, Spell spell) {
    const Card* found = nullptr;
    cards.for_each([&](CardId id) {
        const Card& card = rules.discoveries[id];
        if (card.kind == Card::Kind::spell && card.spell == spell) found = &card;
    });
    return found;
}

const Card* cast_on(const Ruleset& rules, std::span<const Cast> casts, Spell spell, StarId star) {
    for (const Cast& cast : casts) {
        if (cast.star == star && rules.discoveries[cast.card].spell == spell) return &rules.discoveries[cast.card];
    }
    return nullptr;
}

int flight_turns(const Ruleset& rules, const Space& space, std::span<const Cast> casts, const Move& move, Point from,
                 Point to, Drive drive) {
    if (cast_on(rules, casts, Spell::gate, move.to) != nullptr) return 1;
    if (const Card* haste = cast_on(rules, casts, Spell::haste, move.from)) {
        drive.speed = drive.speed * (100 + haste->amount) / 100;
    }
    return flight_turns(rules, space, from, to, drive);
}

Ships storm_losses(const Card& storm, const Ships& ships) {
    Ships lost;
    for (ShipTypeIndex type = 0; type < max_ship_types; ++type) {
        lost[type] = static_cast<int>((std::int64_t{ships[type]} * std::min(100, storm.amount) + 50) / 100);
    }
    return lost;
}

int laid_bare(const Empire& empire, StarId star, Turn turn) {
    int amount = 0;
    for (const Vision& vision : empire.odyssey.visions) {
        if (vision.star == star && vision.until >= turn) amount = std::max(amount, vision.amount);
    }
    return amount;
}

Force defence_under(const View& view, const Orders& orders, const StarView& star, Turn arrival) {
    const auto lasting = [&](Spell spell) {
        const Card* card = cast_on(*view.rules, orders.odyssey.casts, spell, star.id);
        return card != nullptr && view.turn + card->turns > arrival ? card->amount : 0;
    };
    StarView then = star;
    if (const Card* storm = cast_on(*view.rules, orders.odyssey.casts, Spell::storm, star.id)) {
        then.ships -= storm_losses(*storm, star.ships);
    }
    if (then.ward.until < arrival) then.ward = {};
    if (const int ward = lasting(Spell::ward); ward > 0) then.ward = {.until = arrival, .amount = ward};
    Force force = defence_of(view, then);
    if (star.owner != view.seat) {
        force.improve(0, -std::max(laid_bare(view.empire, star.id, arrival), lasting(Spell::far_sight)));
    }
    return force;
}

}  // namespace brawl
