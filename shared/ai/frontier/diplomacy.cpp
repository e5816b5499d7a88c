#include "shared/game/frontier/diplomacy.hpp"

#include <algorithm>

#include "shared/ai/frontier/systems.hpp"

namespace brawl::ai {
namespace {

/// It asks each seat no more often than this, so that players are not pestered.
constexpr int turns_between_offers = 9;

/// It gives no notice for this long after signing, even on an offer that it had come to regret.
constexpr int turns_of_good_faith = 5;

/// A fleet of this many ships for each star has long been facing its equal, and needs a way round.
constexpr int deadlock_ships = 10;

/// The closest pact that a bot would have with a seat.
struct Wish {
    PactLevel level = PactLevel::none;
    Motive why = Motive::none;
    Motive why_no_closer = Motive::none;
};

/// The seats around the bot, as its pacts must see them.
class Diplomat {
public:
    Diplomat(const SystemsPlan& systems, const Temper& temper, const Relations& relations)
        : style_(systems.style),
          view_(systems.view),
          temper_(temper),
          relations_(relations),
          me_(*view_.seat),
          threatened_(common_threat(view_).has_value()) {
        const Board& board = systems.board();
        const Side side = systems.campaign.side;
        for (const Post& post : board.posts) {
            if (post.owner == side) neighbours_.add(SeatSet{static_cast<std::uint16_t>(post.reached_by)});
            if (post.owner != neutral && (post.reached_by & bit(side)) != 0) {
                neighbours_.add(static_cast<SeatId>(post.owner));
            }
        }
    }

    Wish wish(SeatId other) const {
        const Regard regard = regard_to(other);
        if (const Motive enmity = enmity_to(other, regard); enmity != Motive::none) return {.why_no_closer = enmity};
        const bool friends = is_friend(other, regard);
        if (!threatened_ && !friends) {
            const bool small =
                static_cast<float>(view_[other].stars) * (1 + style_.goodwill) < static_cast<float>(view_[me_].stars);
            if (small && regard < Regard::warm) return {.why_no_closer = Motive::easy_prey};
            if (!has_war_elsewhere(other)) return {.why_no_closer = Motive::nothing_to_gain};
        }
        const Motive why = threatened_ ? Motive::common_enemy : friends ? Motive::friendship : Motive::convenience;
        if (regard == Regard::cold) return {PactLevel::truce, why, Motive::grudge};
        if (!threatened_ && regard < Regard::devoted) return {PactLevel::trade, why, Motive::no_need_of_ally};
        if (!free_to_ally(view_, me_, other) || !small_enough_to_ally(view_, me_, other)) {
            return {PactLevel::trade, why, Motive::alliance_barred};
        }
        // An ally shares the victory, so it must pull its weight.
        const bool equals = 2 * view_[other].stars >= view_[me_].stars && view_[me_].stars >= view_[other].stars / 2;
        return {equals ? PactLevel::alliance : PactLevel::trade, why, Motive::unequal_ally};
    }

    /// `none` while it keeps its word: while that is new, to a friend, or while it has a war to win elsewhere.
    Motive reason_to_leave(SeatId other) const {
        const Turn signed_in = relations_[other].signed_in;
        if (signed_in != 0 && view_.turn < signed_in + turns_of_good_faith) return Motive::none;
        const Regard regard = regard_to(other);
        if (const Motive enmity = enmity_to(other, regard); enmity != Motive::none || threatened_) return enmity;
        if (temper_.fickle_after != 0 && relations_[other].turns_of_peace >= temper_.fickle_after) {
            return Motive::tired_of_peace;
        }
        return is_friend(other, regard) || has_war_elsewhere(other) ? Motive::none : Motive::nothing_to_gain;
    }

    bool is_neighbour(SeatId other) const { return neighbours_.contains(other); }

private:
    Regard regard_to(SeatId other) const { return attitude_to(other, view_, relations_, temper_).regard(); }

    Motive enmity_to(SeatId other, Regard regard) const {
        return is_runaway(view_, other)    ? Motive::near_victory
               : regard == Regard::hostile ? Motive::grudge
                                           : Motive::none;
    }

    /// No friendship outlasts its last enemy, or gifts could buy a galaxy in which nothing happens.
    bool is_friend(SeatId other, Regard regard) const {
        return regard >= Regard::friendly && std::ranges::any_of(seats(), [&](SeatId seat) {
                   return seat != other && !view_[seat].out && is_enemy(seat);
               });
    }

    bool has_war_elsewhere(SeatId other) const {
        const SeatView& own = view_[me_];
        if (own.strength && own.strength->ships > deadlock_ships * own.stars) return false;
        return std::ranges::any_of(seats(),
                                   [&](SeatId seat) { return seat != other && is_neighbour(seat) && is_enemy(seat); });
    }

    bool is_enemy(SeatId seat) const {
        const Pact* pact = find_pact(view_.pacts, me_, seat);
        return is_hostile(view_, seat) || (pact != nullptr && pact->ends != 0);
    }

    std::span<const SeatId> seats() const { return first_seats(view_.seats.size()); }

    const Style& style_;
    const View& view_;
    const Temper& temper_;
    const Relations& relations_;
    SeatId me_;
    bool threatened_;
    SeatSet neighbours_;
};

/// An offer that is left to lapse is seen again in each turn, but has one answer.
void note_answer(Decision& decision, const View& view, const Offer& offer, Motive motive) {
    const bool given = decision.offer_lapses == offer.lapses && decision.motive != Motive::busy;
    if (!given || is_consent(motive)) decision = {view.turn, offer.level, motive, offer.lapses};
}

std::optional<PactLevel> word_for(const Diplomat& diplomat, const View& view, SeatId other, bool may_agree,
                                  std::uint64_t seed, Decision& decision) {
    const Pact* pact = find_pact(view.pacts, *view.seat, other);
    const PactLevel present = pact != nullptr && pact->ends == 0 ? pact->level : PactLevel::none;
    const Wish wish = diplomat.wish(other);
    const Offer* offer = find_offer(view.offers, other, *view.seat);
    if (offer != nullptr && offer->level <= wish.level && offer->level > present) {
        note_answer(decision, view, *offer, may_agree ? wish.why : Motive::busy);
        return may_agree ? std::optional(offer->level) : std::nullopt;
    }
    if (present != PactLevel::none) {
        if (const Motive motive = diplomat.reason_to_leave(other); motive != Motive::none) {
            decision = {.turn = view.turn, .motive = motive};
            return PactLevel::none;
        }
    }
    if (offer != nullptr) {
        note_answer(decision, view, *offer, wish.why_no_closer);
        // A no would end the pact too, so an offer of a closer one is left to lapse.
        if (present == PactLevel::none) return PactLevel::none;
    }

    // The rules let an offer be replaced by a lesser one, though not taken back.
    const Offer* own = find_offer(view.offers, *view.seat, other);
    if (own != nullptr && own->level > wish.level && wish.level > present) return wish.level;

    const bool due = keyed_hash(key_from(seed), {index(other)}) % turns_between_offers ==
                     static_cast<unsigned>(view.turn % turns_between_offers);
    const bool useful = diplomat.is_neighbour(other) || wish.level == PactLevel::alliance;
    if (!may_agree || !due || !useful || wish.level <= present) return std::nullopt;
    // Trust grows a step at a time, unless a common enemy hurries it.
    return wish.level == PactLevel::trade && present == PactLevel::none ? PactLevel::truce : wish.level;
}

}  // namespace

void conduct_diplomacy(SystemsPlan& systems, std::uint64_t seed, const Temper& temper, Relations& relations) {
    const View& view = systems.view;
    if (!systems.rules().pacts.enabled || !systems.style.uses(System::pacts)) return;
    const Diplomat diplomat(systems, temper, relations);
    // One new pact at a time, or it could end up at peace with everyone.
    const bool asking = std::ranges::count(view.offers, *view.seat, &Offer::from) != 0;
    bool agreed = false;
    for (const SeatId other : first_seats(view.seats.size())) {
        // It stands by an ally to the end.
        if (view[other].out || is_allied(view, other)) continue;
        const bool free = !asking || find_offer(view.offers, other, *view.seat) != nullptr;
        const auto word = word_for(diplomat, view, other, free && !agreed, seed, relations[other].decision);
        if (!word) continue;
        systems.orders.frontier.proposals.push_back({other, *word});
        agreed = agreed || *word != PactLevel::none;
    }
}

void send_gifts(SystemsPlan& systems) {
    const View& view = systems.view;
    if (!systems.rules().pacts.enabled || !systems.style.uses(System::pacts) || systems.shortfall > 0) return;
    // Gold that it has no use for goes to its smallest ally, which needs it most.
    const int spare =
        systems.gold - static_cast<int>(2 * systems.style.war_chest) - systems.rules().treasury.starting_gold;
    SeatId poorest = *view.seat;
    for (const SeatId other : first_seats(static_cast<int>(view.seats.size()))) {
        if (is_allied(view, other) && view[other].stars > 0 && view[other].stars < view[poorest].stars) poorest = other;
    }
    if (spare > 0 && poorest != view.seat && systems.afford(spare)) {
        systems.orders.frontier.gifts.push_back({.to = poorest, .gold = spare});
    }
}

}  // namespace brawl::ai
