#include "server/engine/frontier/steps.hpp"
#include "shared/game/frontier/diplomacy.hpp"

namespace brawl::engine {
namespace {

void withdraw_offers(GameState& game, SeatId a, SeatId b) {
    std::erase_if(game.offers, [&](const Offer& offer) { return Pact{a, b}.joins(offer.from, offer.to); });
}

/// `open` holds the offers that the seat could see when it gave the order. An offer must never stand in the way of
/// notice, or a partner could hold a seat to a pact for ever.
void say_no(GameState& game, const std::vector<Offer>& open, SeatId seat, SeatId other) {
    if (const Offer* offer = find_offer(open, other, seat)) {
        std::erase(game.offers, *offer);
        game.report.events.push_back({EventKind::offer_declined, other, {}, seat});
    }
    Pact* pact = find_pact(game.pacts, seat, other);
    if (pact == nullptr) return;
    std::erase_if(game.offers, [&](const Offer& offer) { return offer.from == seat && offer.to == other; });
    if (pact->ends != 0) return;
    pact->ends = game.turn + game.rules->pacts.notice_turns;
    game.report.events.push_back({EventKind::pact_notice, seat, {}, other, pact->ends});
}

void make_offer(GameState& game, SeatId seat, const Proposal& proposal) {
    // One offer of alliance at a time, so that two seats cannot both accept.
    std::erase_if(game.offers, [&](const Offer& offer) {
        const bool rivals = offer.level == PactLevel::alliance && proposal.level == PactLevel::alliance;
        return offer.from == seat && (offer.to == proposal.to || rivals);
    });
    game.offers.push_back({seat, proposal.to, proposal.level, game.turn + game.rules->pacts.offer_turns});
}

/// Allies pool their maps, so each knows the stars that the other's fleets fly between.
void share_sightings(Seat& a, Seat& b) {
    for (std::size_t star = 0; star < a.sightings.size(); ++star) {
        Sighting& first = a.sightings[star];
        Sighting& second = b.sightings[star];
        // Two sightings from one turn can differ, and the other's may show a seat holding a star that it has just lost.
        if (first.seen < second.seen) first = second;
        if (second.seen < first.seen) second = first;
    }
}

void seal_if_agreed(GameState& game, SeatId a, SeatId b) {
    const Offer* there = find_offer(game.offers, a, b);
    const Offer* back = find_offer(game.offers, b, a);
    if (there == nullptr || back == nullptr || there->level != back->level) return;
    const PactLevel level = there->level;
    withdraw_offers(game, a, b);
    if (level == PactLevel::alliance && !free_to_ally(game, a, b)) return;
    std::erase_if(game.pacts, [&](const Pact& pact) { return pact.joins(a, b); });
    game.pacts.push_back({a, b, level});
    if (level == PactLevel::alliance) share_sightings(game[a], game[b]);
    game.report.events.push_back({EventKind::pact_made, a, {}, b, static_cast<int>(level)});
}

}  // namespace

void negotiate_pacts(GameState& game, std::span<const Orders> orders) {
    if (!game.rules->pacts.enabled) return;
    const std::vector<Offer> open = game.offers;
    for (const SeatId seat : seat_ids(game)) {
        for (const Proposal& proposal : orders[index(seat)].frontier.proposals) {
            if (proposal.level == PactLevel::none) {
                say_no(game, open, seat, proposal.to);
            } else {
                make_offer(game, seat, proposal);
            }
        }
    }
    for (const SeatId a : seat_ids(game)) {
        for (const SeatId b : seat_ids(game).subspan(index(a) + 1)) seal_if_agreed(game, a, b);
    }
}

void expire_pacts(GameState& game) {
    std::erase_if(game.offers, [&](const Offer& offer) { return offer.lapses <= game.turn; });
    std::erase_if(game.pacts, [&](const Pact& pact) {
        if (pact.ends != game.turn) return false;
        game.report.events.push_back({EventKind::pact_ended, pact.first, {}, pact.second});
        return true;
    });
}

void dissolve_pacts(GameState& game, SeatId seat) {
    std::erase_if(game.offers, [&](const Offer& offer) { return offer.from == seat || offer.to == seat; });
    std::erase_if(game.pacts, [&](const Pact& pact) { return pact.first == seat || pact.second == seat; });
}

}  // namespace brawl::engine
