#include "shared/ai/rivals/pleas.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "shared/ai/planner/planner.hpp"
#include "shared/game/order_check.hpp"

namespace brawl::ai {
namespace {

constexpr int life_of_a_plea = 8;
/// In turns of flight.
constexpr int farthest_errand = 6;
/// For a friend it takes worse odds than for itself. It stops adding ships at the second.
constexpr float odds_for_a_friend = 0.6F;
constexpr float ample_odds = 0.97F;
/// It sends this much more than those odds need, since the star may get help.
constexpr int margin_percent = 25;
constexpr int margin_ships = 3;
/// A star keeps this share of the worth of the largest enemy stack beside it.
constexpr float border_share = 0.7F;

/// Ships that a star can spare now.
struct Squadron {
    Node node = 0;
    Ships ships;
    int flight = 0;
};

/// About `count` of the ships, of each type in proportion.
Ships part_of(const Ships& ships, int count) {
    return scaled(ships, static_cast<float>(count) / static_cast<float>(ships.total())).capped(ships);
}

class PleaErrand {
public:
    PleaErrand(const View& view, Board& board, const Style& style, Plea& plea)
        : view_(view), board_(board), side_(side_of(view.seat)), plea_(plea) {
        Campaign campaign;
        survey(campaign, board, side_, style);
        defend(campaign);
        for (const Reserve& reserve : campaign.reserves) {
            const Holding* holding = view.empire.holdings.find(chart()[reserve.node].id);
            if (reserve.ready != 0 || holding == nullptr) continue;
            const Ships ships = reserve.ships.capped(holding->ships());
            if (!ships.empty()) spare_.push_back({reserve.node, ships});
        }
    }

    Response respond() {
        const StarView* star = view_.stars.find(plea_.star);
        if (star == nullptr) return Response::out_of_reach;
        if (is_allied(view_, star->owner)) return protect(*star);
        return is_hostile(view_, star->owner) ? attack(*star) : Response::bound_by_pact;
    }

    std::vector<Move> moves;

private:
    const Chart& chart() const { return board_.setting->chart; }

    /// What a star should keep against the rivals beside it. Those at `target` will have their hands full.
    float border_need(Node node, Node target) const {
        float largest = 0;
        for (const Lane& lane : chart().lanes(node)) {
            const Post& post = board_.posts[lane.to];
            if (lane.to == target || !board_.is_rival(side_, post.owner)) continue;
            if ((board_.posts[node].reached_by & bit(post.owner)) == 0) continue;
            largest = std::max(largest, board_.worth(post.owner, post.ships));
        }
        return border_share * largest;
    }

    /// The spare ships that the border can do without.
    std::vector<Squadron> free_for(Node target) const {
        std::vector<Squadron> squadrons = spare_;
        for (Squadron& squadron : squadrons) {
            if (squadron.node == target) continue;
            const float share = 1 - border_need(squadron.node, target) / board_.worth(side_, squadron.ships);
            squadron.ships = share > 0 ? scaled(squadron.ships, share).capped(squadron.ships) : Ships{};
        }
        std::erase_if(squadrons, [](const Squadron& squadron) { return squadron.ships.empty(); });
        return squadrons;
    }

    /// Those that can be there soon enough, nearest first.
    std::vector<Squadron> in_time_for(StarId target, std::vector<Squadron> squadrons) const {
        for (Squadron& squadron : squadrons) {
            const Move move{chart()[squadron.node].id, target, squadron.ships};
            squadron.flight = move.from == target                     ? 0
                              : check_route(view_, move.from, target) ? arrival_turn(view_, {}, move) - view_.turn + 1
                                                                      : end_of_time;
        }
        std::erase_if(squadrons, [](const Squadron& squadron) { return squadron.flight > farthest_errand; });
        std::ranges::stable_sort(squadrons, {}, &Squadron::flight);
        return squadrons;
    }

    /// Those that are not yet due to leave wait where they are.
    void commit(const Squadron& squadron, Node target, bool leaves) {
        board_.posts[squadron.node].ships -= squadron.ships;
        if (!leaves) return;
        moves.push_back({chart()[squadron.node].id, chart()[target].id, squadron.ships});
        board_.flights.push_back({target, squadron.flight, side_, squadron.ships});
        board_.index_flights();
    }

    float chance_at(Node target, int eta, Ships ships) const {
        for (const Flight& flight : board_.flights_to(target)) {
            if (flight.owner == side_ && flight.eta == eta) ships += flight.ships;
        }
        if (ships.empty()) return 0;
        const Hold hold = project(board_, target, board_.posts[target].ships, eta, side_).hold;
        if (!board_.hostile(side_, hold.owner)) return 1;
        return board_.setting->estimator.estimate(board_.force(side_, ships), defence_of(board_, hold)).win;
    }

    /// Cuts the last squadron down to what the attack needs, with a margin.
    void trim(std::span<Squadron> squadrons, Node target, int eta) const {
        Ships others;
        for (const Squadron& squadron : squadrons.first(squadrons.size() - 1)) others += squadron.ships;
        Ships& last = squadrons.back().ships;
        const auto counts = std::views::iota(1, last.total());
        const auto enough = std::ranges::partition_point(
            counts, [&](int count) { return chance_at(target, eta, others + part_of(last, count)) < ample_odds; });
        if (enough == counts.end()) return;
        const int needed = *enough;
        last = part_of(last, needed + (others.total() + needed) * margin_percent / 100 + margin_ships);
    }

    Response attack(const StarView& star) {
        const Node target = chart().node_of(star.id);
        if (!in_range(view_, star.position)) return Response::out_of_reach;
        const std::vector<Squadron> free = free_for(target);
        std::vector<Squadron> squadrons = in_time_for(star.id, free);
        // Once ships are on their way, the rest keep their appointment.
        const auto flights = board_.flights_to(target);
        const auto own = std::ranges::find(flights, side_, &Flight::owner);
        const int appointed = own == flights.end() ? 0 : own->eta;
        struct Assault {
            int eta = 0;
            std::size_t squadrons = 0;
            float chance = 0;
        } best{appointed, 0, appointed == 0 ? 0 : chance_at(target, appointed, {})};
        Ships pool;
        for (std::size_t count = 1; count <= squadrons.size() && best.chance < ample_odds; ++count) {
            const int eta = std::max(appointed, squadrons[count - 1].flight);
            if (eta > best.eta && best.chance >= (appointed != 0 ? odds_for_a_friend : 0.85F)) break;
            pool += squadrons[count - 1].ships;
            if (const float chance = chance_at(target, eta, pool); chance > best.chance) best = {eta, count, chance};
        }
        if (best.chance < odds_for_a_friend) {
            return !squadrons.empty() ? Response::outgunned
                   : free.empty()     ? Response::no_ships
                                      : Response::out_of_reach;
        }
        squadrons.resize(best.squadrons);
        if (!squadrons.empty()) trim(squadrons, target, best.eta);
        for (const Squadron& squadron : squadrons) commit(squadron, target, squadron.flight == best.eta);
        plea_.at = star.id;
        plea_.arrival = view_.turn + best.eta - 1;
        return Response::attacks;
    }

    /// Half of the spare ships gather at this star of its own, and stay.
    Response guard(StarId post) {
        const Node target = chart().node_of(post);
        const std::vector<Squadron> free = free_for(target);
        float wanted = 0;
        float gathered = 0;
        for (const Squadron& squadron : free) wanted += board_.worth(side_, squadron.ships) / 2;
        plea_.at = post;
        plea_.arrival = view_.turn;
        for (const Flight& flight : board_.flights_to(target)) {
            if (flight.owner == side_) gathered += board_.worth(side_, flight.ships);
        }
        const bool attacked = board_.is_attacked(target, side_);
        for (Squadron squadron : in_time_for(post, free)) {
            if (squadron.flight > 0) {
                const float share = (wanted - gathered) / board_.worth(side_, squadron.ships);
                if (share <= 0) break;
                squadron.ships = part_of(
                    squadron.ships, static_cast<int>(std::ceil(share * static_cast<float>(squadron.ships.total()))));
                if (squadron.ships.empty()) continue;
            }
            gathered += board_.worth(side_, squadron.ships);
            plea_.arrival = std::max(plea_.arrival, view_.turn + squadron.flight - 1);
            // The planner must see the ships of a star that is under attack, or it would give the star up.
            if (squadron.flight > 0 || !attacked) commit(squadron, target, squadron.flight > 0);
        }
        return gathered > 0 ? Response::guards : free.empty() ? Response::no_ships : Response::out_of_reach;
    }

    /// The nearest to a place of the stars that pass a test.
    const StarView* nearest(Point place, auto counts) const {
        const StarView* found = nullptr;
        for (const StarView& star : view_.stars) {
            if (!counts(star)) continue;
            if (found == nullptr || distance(place, star.position) < distance(place, found->position)) found = &star;
        }
        return found;
    }

    Response protect(const StarView& star) {
        if (star.owner == view_.seat) return guard(star.id);
        const StarView* base = nearest(star.position, [&](const StarView& other) {
            return other.owner && is_hostile(view_, other.owner) &&
                   reaches(view_.space, other.position, star.position, abilities_of(view_, *other.owner).range);
        });
        const bool inbound = std::ranges::any_of(view_.fleets, [&](const FleetView& fleet) {
            return fleet.target == star.id && is_hostile(view_, fleet.owner);
        });
        if (base == nullptr && !inbound) return Response::no_danger;
        if (base != nullptr && attack(*base) == Response::attacks) return Response::counterattacks;
        // From nearby it can take the star back if it falls.
        const StarView* post = nearest(star.position, [&](const StarView& other) {
            return other.owner == view_.seat &&
                   reaches(view_.space, other.position, star.position, 2 * abilities_of(view_, *view_.seat).range);
        });
        return post != nullptr ? guard(post->id) : Response::out_of_reach;
    }

    const View& view_;
    Board& board_;
    Side side_;
    Plea& plea_;
    std::vector<Squadron> spare_;
};

bool has_lapsed(const Plea& plea, const View& view) {
    if (!is_allied(view, plea.from)) return true;
    if (plea.heard == view.turn) return false;
    const bool strikes = plea.response == Response::attacks || plea.response == Response::counterattacks;
    return view.turn >= plea.heard + life_of_a_plea ||
           (strikes ? view.turn > plea.arrival : plea.response != Response::guards);
}

}  // namespace

void hear_plea(const View& view, SeatId from, StarId star, std::string& memory) {
    Relations relations = relations_in(view, memory);
    relations.plea = {.from = from, .star = star, .heard = view.turn};
    keep_relations(relations, view, memory);
}

std::vector<Move> heed_plea(const View& view, Board& board, const Style& style, const Temper& temper,
                            Relations& relations) {
    if (relations.plea && has_lapsed(*relations.plea, view)) relations.plea.reset();
    if (!relations.plea) return {};
    Plea& plea = *relations.plea;
    if (attitude_to(plea.from, view, relations, temper).regard() == Regard::hostile) {
        plea.response = Response::resentful;
        return {};
    }
    PleaErrand errand(view, board, style, plea);
    plea.response = errand.respond();
    return std::move(errand.moves);
}

}  // namespace brawl::ai
