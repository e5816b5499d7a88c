#include "shared/game/frontier/diplomacy.hpp"

#include <algorithm>

#include "shared/ai/frontier/systems.hpp"

namespace brawl::ai {
namespace {

/// It asks each seat no more often than this, so that players are not pestered.
constexpr int turns_between_offers = 9;
/// A seat with this share of the stars that win is everyone's problem.
constexpr float runaway_share = 0.65F;

/// A fleet of this many ships for each star has long been facing its equal, and needs a way round.
constexpr int deadlock_ships = 10;

/// The seats around the bot, as its pacts must see them.
class Diplomat {
public:
    explicit Diplomat(const SystemsPlan& systems) : council_(systems), view_(systems.view), me_(*view_.seat) {
        const Board& board = systems.board();
        const Side side = systems.campaign.side;
        for (const Post& post : board.posts) {
            if (post.owner == side) neighbours_.add(SeatSet{static_cast<std::uint16_t>(post.reached_by)});
            if (post.owner != neutral && (post.reached_by & bit(side)) != 0) {
                neighbours_.add(static_cast<SeatId>(post.owner));
            }
        }
    }

    /// The closest pact that it would have with a seat.
    PactLevel wish(SeatId other) const {
        if (is_runaway(other)) return PactLevel::none;
        const auto threat = runaway();
        if (threat && *threat != me_) {
            // An ally shares the victory, so it must pull its weight.
            const bool worthy =
                2 * view_[other].stars >= view_[me_].stars && view_[me_].stars >= view_[other].stars / 2;
            const bool allowed = free_to_ally(view_, me_, other) && small_enough_to_ally(view_, me_, other);
            return worthy && allowed ? PactLevel::alliance : PactLevel::trade;
        }
        const bool easy_prey = static_cast<float>(view_[other].stars) * (1 + council_.style.goodwill) <
                               static_cast<float>(view_[me_].stars);
        return !easy_prey && has_war_elsewhere(other) ? PactLevel::trade : PactLevel::none;
    }

    /// It keeps its word for as long as it has a war to win elsewhere, and stands by an ally to the end.
    bool keeps(const Pact& pact, SeatId other) const {
        if (pact.level == PactLevel::alliance) return true;
        return !is_runaway(other) && (has_war_elsewhere(other) || (runaway() && runaway() != me_));
    }

    bool is_neighbour(SeatId other) const { return neighbours_.contains(other); }

private:
    bool is_runaway(SeatId seat) const {
        int stars = 0;
        for (const SeatId other : seats()) {
            stars += pact_between(view_, seat, other) == PactLevel::alliance ? view_[other].stars : 0;
        }
        return view_.seats.size() > 2 &&
               static_cast<float>(stars) >=
                   runaway_share * static_cast<float>(stars_to_win(*view_.rules, view_.star_count));
    }

    std::optional<SeatId> runaway() const {
        if (is_runaway(me_)) return me_;
        const auto found = std::ranges::find_if(seats(), [&](SeatId seat) { return is_runaway(seat); });
        return found == seats().end() ? std::nullopt : std::optional(*found);
    }

    bool has_war_elsewhere(SeatId other) const {
        const SeatView& own = view_[me_];
        if (own.strength && own.strength->ships > deadlock_ships * own.stars) return false;
        return std::ranges::any_of(seats(), [&](SeatId seat) {
            const Pact* pact = find_pact(view_.pacts, me_, seat);
            return seat != other && is_neighbour(seat) &&
                   (is_hostile(view_, seat) || (pact != nullptr && pact->ends != 0));
        });
    }

    std::span<const SeatId> seats() const { return first_seats(static_cast<int>(view_.seats.size())); }

    const SystemsPlan& council_;
    const View& view_;
    SeatId me_;
    SeatSet neighbours_;
};

std::optional<PactLevel> word_for(const Diplomat& diplomat, const View& view, SeatId other, bool may_agree,
                                  std::uint64_t seed) {
    const Pact* pact = find_pact(view.pacts, *view.seat, other);
    const PactLevel present = pact != nullptr && pact->ends == 0 ? pact->level : PactLevel::none;
    const PactLevel wish = diplomat.wish(other);
    const auto offer = std::ranges::find(view.offers, other, &Offer::from);
    const bool offered = offer != view.offers.end();
    if (offered && offer->level <= wish && offer->level > present) {
        return may_agree ? std::optional(offer->level) : std::nullopt;
    }
    // A no would end the pact too, so an offer of a closer one is left to lapse.
    if (present == PactLevel::none ? offered : !diplomat.keeps(*pact, other)) return PactLevel::none;

    const bool due = keyed_hash(key_from(seed), {index(other)}) % turns_between_offers ==
                     static_cast<unsigned>(view.turn % turns_between_offers);
    const bool useful = diplomat.is_neighbour(other) || wish == PactLevel::alliance;
    if (!may_agree || !due || !useful || wish <= present) return std::nullopt;
    // Trust grows a step at a time, unless a common enemy hurries it.
    return wish == PactLevel::trade && present == PactLevel::none ? PactLevel::truce : wish;
}

}  // namespace

void conduct_diplomacy(SystemsPlan& systems, std::uint64_t seed) {
    const View& view = systems.view;
    if (!systems.rules().pacts.enabled || !systems.style.uses(System::pacts)) return;
    const Diplomat diplomat(systems);
    // One new pact at a time, or it could end up at peace with everyone.
    const auto asked = std::ranges::find(view.offers, *view.seat, &Offer::from);
    bool agreed = false;
    for (const SeatId other : first_seats(static_cast<int>(view.seats.size()))) {
        if (view[other].out || is_allied(view, other)) continue;
        const bool free = asked == view.offers.end() || std::ranges::count(view.offers, other, &Offer::from) != 0;
        const auto word = word_for(diplomat, view, other, free && !agreed, seed);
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
