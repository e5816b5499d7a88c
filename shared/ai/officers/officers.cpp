#include "shared/ai/officers/officers.hpp"

#include <algorithm>
#include <utility>

#include "shared/ai/frontier/appraisal.hpp"
#include "shared/ai/model/imagine.hpp"
#include "shared/ai/odyssey/decisions.hpp"
#include "shared/ai/officers/briefing.hpp"
#include "shared/ai/planner/planner.hpp"
#include "shared/game/attention.hpp"
#include "shared/game/order_check.hpp"
#include "shared/game/plans.hpp"

namespace brawl::ai {
namespace {

/// Reserves fly straight to their post if it is this near. From further off they go by stages, and can still turn.
constexpr int longest_march = 5;
/// Officers leave this part of a seat's limit on fleets to the player.
constexpr int players_part_of_fleets = 10;

/// Moves that make sense only together, such as those of one attack.
using Errand = std::vector<Advice>;

Style officers_style() {
    Style style;
    // The player can see the chance to hold, and would wonder at help for a star that is safe.
    style.hold_margin = 1;
    style.neutral_odds = static_cast<float>(enough_chance);
    return style;
}

/// The planner, with its survey and its defence done.
class Staff {
public:
    Staff(const View& view, const Orders& given)
        : view_(view), given_(given), briefed_(briefing(view, given)), setting_(briefed_) {
        board_ = imagine(briefed_, setting_);
        if (Power& own = board_.powers[side_]; !own.has_garrisons) own.garrison = {};
        appraise_stars(briefed_, setting_, board_, style_);
        appraise_odyssey(briefed_, setting_, board_, style_);
        setting_.estimator.be_exact();
        campaign_.claims.emplace();
        survey(campaign_, board_, side_, style_);
        defend_without_new_ships();
    }

    std::vector<Errand> answer_threats() {
        std::vector<Errand> errands;
        for (auto& [target, claims] : claims_by_target()) {
            Errand& errand = errands.emplace_back();
            for (const Claim& claim : claims) errand.push_back(advice(claim.launch, Advice::Reason::help, target));
        }
        keep_reserves_if([&](Node node) { return must_leave_now(node); });
        for (const Launch& launch : deployment())
            errands.push_back({advice(launch, Advice::Reason::escape, launch.from)});
        return errands;
    }

    std::vector<Errand> take_neutral_stars() {
        keep_reserves_if([&](Node node) { return campaign_.outlooks[node].falls == 0; });
        const std::vector<bool> taboo = stars_to_leave_alone();
        std::erase_if(campaign_.targets, [&](Node node) {
            const Post& post = board_.posts[node];
            return post.owner != neutral || (post.reached_by & bit(side_)) == 0 || taboo[index(star(node))];
        });
        campaign_.claims->clear();
        attack(campaign_);
        std::vector<Errand> errands;
        for (const auto& [target, claims] : claims_by_target()) errands.push_back(joint_attack(target, claims));
        return errands;
    }

    std::vector<Errand> bring_up_reserves(std::span<const March> marched) {
        const std::vector<bool> gathering = gathering_places();
        keep_reserves_if([&](Node node) {
            return campaign_.outlooks[node].falls == 0 && !gathering[index(star(node))] && !is_exposed(node);
        });
        std::vector<Launch> launches = deployment();
        std::ranges::stable_sort(launches, std::greater{}, [](const Launch& launch) { return launch.ships.total(); });
        std::vector<Errand> errands;
        for (Launch launch : launches) {
            const Node post = campaign_.outlooks[launch.to].post;
            const auto front = nearest_target(post);
            const auto own_front = nearest_target(launch.from);
            // A star that is as near to the enemy keeps its ships, so that none go back and forth along the border.
            if (!front || (own_front && own_front->turns(speed()) <= front->turns(speed()))) continue;
            if (setting_.chart.lane(launch.from, post).turns(speed()) <= longest_march) launch.to = post;
            if (std::ranges::count(marched, March{star(launch.to), star(launch.from)}) > 0) continue;
            errands.push_back({advice(launch, Advice::Reason::advance, front->to)});
        }
        return errands;
    }

private:
    StarId star(Node node) const { return setting_.chart[node].id; }
    Length speed() const { return board_.powers[side_].speed; }
    Advice advice(const Launch& launch, Advice::Reason reason, Node subject) const {
        return {{star(launch.from), star(launch.to), launch.ships}, reason, star(subject)};
    }

    /// Whether a rival has the star in range.
    bool is_exposed(Node node) const {
        return (board_.posts[node].reached_by & ~board_.powers[side_].friends & ~bit(neutral)) != 0;
    }

    /// The chance to hold that the player sees counts no ship that is not yet built, and new ships may rally away.
    void defend_without_new_ships() {
        // Too little to build a ship, and enough to rank the stars by their output.
        constexpr float trace_of_industry = 1e-3F;
        const float industry = std::exchange(board_.powers[side_].industry, trace_of_industry);
        for (const Node base : campaign_.bases) board_.posts[base].stock = 0;
        defend(campaign_);
        board_.powers[side_].industry = industry;
    }

    /// In the order planned, which is the most valuable first.
    std::vector<std::pair<Node, std::vector<Claim>>> claims_by_target() const {
        std::vector<std::pair<Node, std::vector<Claim>>> groups;
        for (const Claim& claim : *campaign_.claims) {
            if (groups.empty() || groups.back().first != claim.launch.to) groups.push_back({claim.launch.to, {}});
            groups.back().second.push_back(claim);
        }
        return groups;
    }

    void keep_reserves_if(const auto& wanted) {
        for (Reserve& reserve : campaign_.reserves) {
            if (!wanted(reserve.node)) reserve.ships = {};
        }
    }

    /// Until its last turn the player may yet save the star, and if garrisons would, that choice is theirs.
    bool must_leave_now(Node node) {
        if (campaign_.outlooks[node].falls != 1) return false;
        Ships& garrison = board_.powers[side_].garrison;
        const Ships present = std::exchange(garrison, view_.rules->garrison_ships);
        const Prospect prospect = project(board_, node, board_.posts[node].ships, 1);
        garrison = present;
        return 1 - prospect.danger < style_.stand;
    }

    /// Where the reserves would go, by way of the seat's own stars alone.
    std::vector<Launch> deployment() {
        for (const Node base : campaign_.bases) {
            Outlook& outlook = campaign_.outlooks[base];
            outlook.striking = nowhere;
            if (board_.posts[base].owner != side_) outlook.mine_from = end_of_time;
        }
        campaign_.launches.clear();
        deploy(campaign_);
        return campaign_.launches;
    }

    /// By star id: the player's own targets, and those where an attack would meet another seat's or undo a retreat.
    std::vector<bool> stars_to_leave_alone() const {
        std::vector<bool> taboo(view_.star_count);
        for (const Move& move : planned_moves(view_, given_)) taboo[index(move.to)] = true;
        for (const Flight& flight : board_.flights) {
            if (flight.owner != side_) taboo[index(star(flight.target))] = true;
        }
        for (const FleetView& fleet : view_.fleets) {
            const bool recalled = std::ranges::count(given_.odyssey.recalls, fleet.id) > 0;
            if (fleet.target && (fleet.retreat_percent > 0 || recalled)) taboo[index(*fleet.target)] = true;
        }
        return taboo;
    }

    /// By star id: where the player has told ships to gather or to stay.
    std::vector<bool> gathering_places() const {
        std::vector<bool> places(view_.star_count);
        for (const Holding& holding : briefed_.empire.holdings) {
            if (holding.rally.mode == Rally::Mode::stay) places[index(holding.id)] = true;
            if (const auto target = rally_target(briefed_.empire, holding)) places[index(*target)] = true;
        }
        if (briefed_.empire.rally) places[index(*briefed_.empire.rally)] = true;
        return places;
    }

    std::optional<Lane> nearest_target(Node node) const {
        if (node == nowhere) return std::nullopt;
        for (const Lane& lane : setting_.chart.lanes(node)) {
            if (campaign_.outlooks[lane.to].is_target && board_.posts[lane.to].owner != side_) return lane;
        }
        return std::nullopt;
    }

    /// The waits come from the game's own flight times, which know of spells. Empty if none brings the ships together.
    Errand joint_attack(Node target, const std::vector<Claim>& claims) const {
        const bool joins_fleet = !board_.flights_to(target).empty();
        const auto reason = joins_fleet || claims.size() > 1 ? Advice::Reason::take_together : Advice::Reason::take;
        Errand errand;
        Turn arrival = joins_fleet ? view_.turn + claims.front().eta - 1 : 0;
        for (const Claim& claim : claims) {
            errand.push_back(advice(claim.launch, reason, target));
            arrival = std::max(arrival, arrival_turn(view_, given_, errand.back().move));
        }
        for (Advice& part : errand) {
            while (part.move.delay < max_delay && arrival_turn(view_, given_, part.move) < arrival) ++part.move.delay;
            if (arrival_turn(view_, given_, part.move) != arrival) return {};
        }
        return errand;
    }

    const View& view_;
    const Orders& given_;
    Side side_ = side_of(view_.seat);
    View briefed_;
    Style style_ = officers_style();
    Setting setting_;
    Board board_;
    Campaign campaign_;
};

/// The moves that may still be added.
int room_for_moves(const View& view, const Orders& given) {
    const auto planned = static_cast<int>(planned_moves(view, given).size());
    const auto flying = static_cast<int>(std::ranges::count(view.fleets, *view.seat, &FleetView::owner));
    const int most = static_cast<int>(max_moves);
    const int room = most - most / players_part_of_fleets - planned;
    if (view.fleet_limit == 0) return room;
    return std::min(room, view.fleet_limit - view.fleet_limit / players_part_of_fleets - flying - planned);
}

/// Whole errands, while there is room for them and for any rallying ships that they might displace.
std::vector<Advice> accept(const View& view, const Orders& given, const std::vector<Errand>& errands,
                           const std::vector<Ships>& rallying) {
    int room = room_for_moves(view, given);
    std::vector<Advice> accepted;
    for (const Errand& errand : errands) {
        int size = 0;
        for (const Advice& part : errand) size += rallying[index(part.move.from)].empty() ? 1 : 2;
        const auto is_open = [&](const Advice& part) {
            return check_route(view, part.move.from, part.move.to).has_value();
        };
        if (size > room || !std::ranges::all_of(errand, is_open)) continue;
        room -= size;
        accepted.insert(accepted.end(), errand.begin(), errand.end());
    }
    return accepted;
}

void keep_rallies(const View& view, Orders orders, const std::vector<Ships>& rallying, std::vector<Advice>& advice) {
    for (const Advice& part : advice) orders.moves.push_back(part.move);
    const std::vector<Ships> still_rallying = rallying_by_star(view, orders);
    const Empire empire = empire_under(view, orders);
    for (const Holding& holding : empire.holdings) {
        const Ships& ships = rallying[index(holding.id)];
        if (still_rallying[index(holding.id)] == ships || ships.empty()) continue;
        const StarId target = *rally_target(empire, holding);
        advice.push_back({{holding.id, target, ships}, Advice::Reason::rally, target});
    }
}

}  // namespace

std::vector<Advice> advise(Duty duty, const View& view, const Orders& given, std::span<const March> marched) {
    if (!view.seat || view.outcome || view.empire.holdings.empty() || given.resign) return {};
    Staff staff(view, given);
    const std::vector<Errand> errands = duty == Duty::defend   ? staff.answer_threats()
                                        : duty == Duty::expand ? staff.take_neutral_stars()
                                                               : staff.bring_up_reserves(marched);
    const std::vector<Ships> rallying = rallying_by_star(view, given);
    std::vector<Advice> advice = accept(view, given, errands, rallying);
    keep_rallies(view, given, rallying, advice);
    return advice;
}

}  // namespace brawl::ai
