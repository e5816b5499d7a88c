#include <type_traits>

#include "server/engine/state.hpp"

namespace brawl::engine {
namespace {

class Hasher {
public:
    std::uint64_t value() const { return value_; }

    template <class... Parts>
    void operator()(const Parts&... parts) {
        (add(parts), ...);
    }

private:
    template <class T>
    void add(const T& part) {
        if constexpr (std::is_scalar_v<T>) {
            value_ = (std::rotl(value_, 23) ^ static_cast<std::uint64_t>(part)) * 0x9e3779b97f4a7c15U + 1;
        } else {
            add(part.size());
            for (const auto& item : part) add(item);
        }
    }
    template <class T>
    void add(const std::optional<T>& part) {
        add(part.has_value());
        if (part) add(*part);
    }
    void add(const Ships& ships) { add(ships.count); }
    void add(const Point& point) { (*this)(point.x, point.y); }
    void add(const StarBody& b) { (*this)(b.colour, b.first_colour, b.job, b.relic, b.terraformed, b.upgrades); }
    void add(const Sighting& s) { (*this)(s.seen, s.body, s.owner, s.garrisoned, s.fortresses, s.ships); }
    void add(const Holding& h) {
        (*this)(h.id, h.taken, h.idle, h.defending, h.split.attack, h.split.gold, h.attack_stock, h.defence_stock,
                h.rally.mode, h.rally.target, h.rally.keep, h.fortresses, h.minefields, h.scrap);
    }
    void add(const StandingOrder& o) {
        (*this)(o.id, o.launch, o.move.from, o.move.to, o.move.ships, o.move.retreat_percent);
    }
    void add(const Construction& c) { (*this)(c.build.kind, c.build.star, c.build.place, c.ready); }
    void add(const Empire& e) {
        (*this)(e.holdings, e.ore, e.debt, e.terraforming_fund, e.experience, e.garrisons, e.rally, e.standing,
                e.standing_orders_given, e.gold, e.ore_use, e.constructions, e.terraform_queue);
    }
    void add(const Seat& s) {
        (*this)(s.team, s.home, s.sector_centre, s.level, s.research, s.out, s.empire, s.sightings, s.rewarded);
    }
    void add(const Fleet& f) {
        (*this)(f.id, f.owner, f.ships, f.origin, f.target, f.launch, f.arrival, f.rallying, f.retreat_percent,
                f.scanned_by.bits);
    }
    void add(const Sentry& s) { (*this)(s.view.id, s.view.owner, s.view.place, s.found_by.bits); }
    void add(const Pact& p) { (*this)(p.first, p.second, p.level, p.ends); }
    void add(const Offer& o) { (*this)(o.from, o.to, o.level, o.lapses); }
    void add(const Outcome& o) { (*this)(o.ending, o.winners.bits, o.turns); }

    std::uint64_t value_ = 0;
};

/// Only where these systems are on, so that the hashes of other games stay as released.
void add_odyssey(Hasher& hash, const GameState& game) {
    for (const StarBody& body : game.bodies) hash(body.find, body.landmark);
    for (const Fleet& fleet : game.fleets) hash(fleet.unannounced, fleet.cloak, fleet.turned_at);
    for (const Seat& seat : game.seats) {
        const OdysseyEmpire& e = seat.empire.odyssey;
        hash(seat.designs_seen, e.lore.people, e.lore.cards.bits, e.offer, e.offer_ends, e.discoveries_due, e.patterns,
             e.aether, e.stars_behind);
        for (const auto& [plan, type, built] : e.designs) hash(plan.ship_class, plan.hull, plan.modules, built);
        for (const Vision& vision : e.visions) hash(vision.star, vision.until, vision.amount);
        for (const Holding& holding : seat.empire.holdings)
            hash(holding.patterns, holding.ward.until, holding.ward.amount);
    }
    hash(game.beacon_count.holders.bits, game.beacon_count.turns);
}

}  // namespace

std::uint64_t hash_of(const GameState& game) {
    Hasher hash;
    hash(game.turn, game.bodies, game.owners, game.seats, game.fleets, game.outcome);
    hash(game.market.price, game.market.bought, game.market.sold, game.sentries, game.pacts, game.offers);
    if (has_odyssey_systems(*game.rules)) add_odyssey(hash, game);
    if (game.concession != Concession{}) hash(game.concession.leaders.bits, game.concession.agreed.bits);
    return Dice(hash.value()).next();
}

}  // namespace brawl::engine
