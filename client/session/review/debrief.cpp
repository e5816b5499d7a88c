#include "client/session/review/debrief.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <span>
#include <tuple>

#include "client/session/planning/recent_turns.hpp"
#include "client/session/planning/threats.hpp"
#include "client/session/words/news.hpp"
#include "client/session/words/sides.hpp"
#include "proto/record.pb.h"
#include "shared/game/odyssey/spells.hpp"
#include "shared/game/order_check.hpp"
#include "shared/game/plans.hpp"
#include "shared/wire/game_codec.hpp"
#include "shared/wire/parsing.hpp"

namespace brawl::client {
namespace {

/// An attack was a gamble below the first chance, and hopeless by its arrival below the second.
constexpr double gamble_chance = 0.6;
constexpr double hopeless_chance = 0.35;
/// Help counts as having saved a star if it takes its chance to hold from below the first to the second.
constexpr double unhelped_chance = 0.5;
constexpr double helped_chance = 0.75;
/// Costs are weighed in ships: a star as so many, and a ship as one for each so many turns that it stands idle.
constexpr int ships_for_a_star = 10;
constexpr double idle_turns_for_a_ship = 8;
/// What goes wrong in a game that is already lost did not lose it.
constexpr double weight_once_lost = 0.1;
/// Less than this is no lesson.
constexpr int least_ships_lost = 3;
constexpr int least_idle_turns = 4;
constexpr int least_idle_ship_turns = 30;
/// Ships so few turns from a rival's stars may be guarding the border, unless they are so many times those there.
constexpr int border_turns = 3;
constexpr int ample_guard = 2;
constexpr std::size_t most_of_a_kind = 2;
/// These bound the work in a huge game.
constexpr std::size_t most_stacks_followed = 20;
constexpr std::size_t most_setbacks_judged = 30;

int fleet_size_in(const View& view) {
    return view[*view.seat].strength.value_or(Strength{}).ships;
}

/// A rival side is about to win and well ahead, or halfway there with twice the stars.
bool is_all_but_lost(const View& view) {
    const int own = stars_with_allies(view, *view.seat);
    return std::ranges::any_of(first_seats(view.seats.size()), [&](SeatId seat) {
        const int theirs = stars_with_allies(view, seat);
        return (nears_victory(view, seat) && 4 * theirs >= 5 * own) ||
               (2 * theirs >= stars_to_win(view) && theirs >= 2 * own);
    });
}

/// A loss matters more to a small fleet, but not so much more that an empire's last ships outweigh all else.
double weight_of_a_ship(const View& view) {
    return (is_all_but_lost(view) ? weight_once_lost : 1) / std::sqrt(fleet_size_in(view) + 10.0);
}

std::vector<bool> stars_under_attack(const View& view) {
    std::vector<bool> attacked(view.star_count);
    for (const FleetView& fleet : view.fleets) {
        if (is_threat(view, fleet)) attacked[index(*fleet.target)] = true;
    }
    return attacked;
}

/// Whether these ships may well be guarding the border, or a beacon.
bool is_on_watch(const View& view, const IdleStack& stack) {
    const StarView& post = view.stars[stack.star];
    const Length nearby = border_turns * abilities_of(view, *view.seat).speed;
    std::int64_t rivals = 0;
    for (const StarView& star : view.stars) {
        if (star.owner && !is_allied(view, star.owner) && within(star.position, post.position, nearby)) {
            rivals += star.ships.total();
        }
    }
    return post.body.landmark == Landmark::beacon || ample_guard * rivals > stack.ships.total();
}

template <class Item>
void sort_by_weight(std::vector<Item>& items) {
    std::ranges::stable_sort(items, std::greater{}, &Item::weight);
}

Result<Orders> orders_in(const wire::ReplayTurn& turn, SeatId seat) {
    const auto parsed = wire::parse_within<v1::Replay::Turn>(turn.orders, wire::max_replay_part_memory);
    if (!parsed) return std::unexpected{"This replay is " + parsed.error()};
    if (std::cmp_greater_equal(index(seat), (*parsed)->orders_size())) return Orders{};
    return wire::decode((*parsed)->orders(static_cast<int>(seat)));
}

}  // namespace

void CostFinder::add(const ViewPtr& view, const Orders& given) {
    // A replay may come from anyone, and only orders that pass the check are safe to reckon with.
    if (last_ && takes_orders(*last_) && check_orders(*last_, given)) {
        note_launches(*last_, given);
        note_reliefs(*last_, given);
        note_idle_ships(*last_, given);
        note_battles(*view);
    }
    last_ = view;
}

void CostFinder::note_launches(const View& view, const Orders& given) {
    for (const Move& move : planned_moves(view, given)) {
        const StarView* target = view.stars.find(move.to);
        if (move.delay > 0 || target == nullptr || !view.stars.contains(move.from)) continue;
        if (!is_hostile(view, target->owner)) continue;
        const Turn arrival = arrival_turn(view, given, move);
        Launch& launch = launches_[{move.to, arrival}];
        if (launch.turn == view.turn) continue;
        launch = {view.turn, arriving_force(view, given, move.to, arrival),
                  defence_under(view, given, *target, arrival)};
    }
}

void CostFinder::note_reliefs(const View& view, const Orders& given) {
    const std::vector<Threat> threats = find_threats(view, given);
    if (threats.empty()) return;
    const std::vector<bool> attacked = stars_under_attack(view);
    const std::vector<IdleStack> stacks = idle_stacks(view, given);
    for (const Threat& threat : threats) {
        Relief relief{.turn = view.turn, .defence = threat.defence};
        for (const IdleStack& stack : stacks) {
            if (attacked[index(stack.star)]) continue;
            if (arrival_turn(view, given, {stack.star, threat.star, stack.ships}) > threat.arrival) continue;
            relief.defence.ships += stack.ships;
            relief.ships += stack.ships.total();
            if (relief.stars++ == 0) relief.largest_at = star_name(view, stack.star);
        }
        if (relief.ships == 0) continue;
        Relief& best = reliefs_[{threat.star, threat.arrival}];
        if (relief.defence.ships.total() > best.defence.ships.total()) best = std::move(relief);
    }
}

void CostFinder::note_idle_ships(const View& view, const Orders& given) {
    const std::vector<bool> attacked = stars_under_attack(view);
    std::vector<IdleStack> stacks = idle_stacks(view, given);
    int all_idle = 0;
    for (const IdleStack& stack : stacks) all_idle += stack.ships.total();
    stacks.resize(std::min(stacks.size(), most_stacks_followed));
    std::map<StarId, IdleRun> going_on;
    for (const IdleStack& stack : stacks) {
        const StarView& star = view.stars[stack.star];
        if (attacked[index(star.id)] || is_on_watch(view, stack)) continue;
        auto earlier = runs_.extract(star.id);
        IdleRun run = earlier ? std::move(earlier.mapped()) : IdleRun{.from = view.turn, .star_name = star.name};
        run.turns.push_back({stack.ships.total(), all_idle, fleet_size_in(view), weight_of_a_ship(view)});
        going_on.emplace(star.id, std::move(run));
    }
    for (const auto& [star, run] : std::exchange(runs_, std::move(going_on))) end_run(star, run);
}

/// Of the run's stretches, the one in which the ships that were there throughout, times its turns, are most.
void CostFinder::end_run(StarId star, const IdleRun& run) {
    int ships = 0;
    int first = 0;
    int turns = 0;
    for (int from = 0; from < std::ssize(run.turns); ++from) {
        int fewest = run.turns[from].ships;
        for (int until = from; until < std::ssize(run.turns); ++until) {
            fewest = std::min(fewest, run.turns[until].ships);
            const int length = until - from + 1;
            if (length < least_idle_turns || std::int64_t{fewest} * length <= std::int64_t{ships} * turns) continue;
            std::tie(ships, first, turns) = std::tuple{fewest, from, length};
        }
    }
    const double ship_turns = static_cast<double>(ships) * turns;
    if (ships < least_ships_lost || ship_turns < least_idle_ship_turns) return;
    const Turn began = run.from + first;
    const IdleRun::Count& last = run.turns[first + turns - 1];
    idle_spells_.push_back(
        {ship_turns / idle_turns_for_a_ship * last.ship_weight,
         {.kind = Moment::Kind::idle,
          .turn = began,
          .star = star,
          .eyes = last_->seat,
          .title = fmt::format("{} ships stood idle at {} for {} turns", grouped(ships), run.star_name, turns),
          .detail = fmt::format("From turn {} to {} they had no orders, and were at least twice the rivals’ ships at "
                                "stars within {} turns’ flight. By then {} of your {} ships were idle.",
                                began, began + turns - 1, border_turns, grouped(last.all_idle), grouped(last.fleet))}});
}

void CostFinder::note_battles(const View& view) {
    const Turn fought = view.turn - 1;
    const double ship_weight = weight_of_a_ship(*last_);
    for (const BattleReport& report : view.report.battles) {
        const Battle& battle = report.battle;
        const BattleKey key{report.star, fought};
        const bool captured = battle.result == BattleResult::captured;
        const int lost = attacker_losses(battle).total();
        if (report.attacker == view.seat && !captured && lost >= least_ships_lost && launches_.contains(key)) {
            failed_attacks_.push_back({lost * ship_weight, key, star_name(view, report.star), battle.attacker,
                                       battle.defender, lost, launches_.at(key)});
        }
        if (report.defender == view.seat && captured && reliefs_.contains(key)) {
            const int defenders = battle.defender.ships.total();
            lost_stars_.push_back({(defenders + ships_for_a_star) * ship_weight, key, star_name(view, report.star),
                                   battle.attacker, battle.defender, defenders, reliefs_.at(key)});
        }
    }
    const auto is_past = [fought](const auto& entry) { return entry.first.second <= fought; };
    std::erase_if(launches_, is_past);
    std::erase_if(reliefs_, is_past);
}

std::optional<CostFinder::Finding> CostFinder::judge(const Setback<Launch>& attack) const {
    const Launch& launch = attack.before;
    Moment moment{.kind = Moment::Kind::attack, .turn = launch.turn, .star = attack.battle.first, .eyes = last_->seat};
    const double at_launch = battle_odds(*last_->rules, launch.attacker, launch.defender).win;
    if (at_launch < gamble_chance) {
        moment.title =
            fmt::format("An attack on {} at bad odds cost {} ships", attack.star_name, grouped(attack.ships_lost));
        moment.detail = fmt::format("As you saw it in turn {}, when they left, the chance was {}: {} ships against {}.",
                                    launch.turn, chance_text(at_launch), grouped(launch.attacker.ships.total()),
                                    grouped(launch.defender.ships.total()));
        return Finding{attack.weight, moment};
    }
    const std::string changes = defence_changes(launch.defender, attack.defender);
    if (changes.empty()) return std::nullopt;
    const double on_arrival = battle_odds(*last_->rules, attack.attacker, attack.defender).win;
    if (on_arrival >= hopeless_chance) return std::nullopt;
    moment.title = fmt::format("{} was stronger when you arrived, which cost {} ships", attack.star_name,
                               grouped(attack.ships_lost));
    moment.detail =
        fmt::format("You had {} when they left in turn {}, and {} in the battle of turn {}: {}.",
                    chance_text(at_launch), launch.turn, chance_text(on_arrival), attack.battle.second, changes);
    // It was harder to foresee.
    return Finding{attack.weight / 2, moment};
}

std::optional<CostFinder::Finding> CostFinder::judge(const Setback<Relief>& loss) const {
    const Relief& relief = loss.before;
    const double helped = 1 - battle_odds(*last_->rules, loss.attacker, relief.defence).win;
    if (helped < helped_chance) return std::nullopt;
    const double unhelped = 1 - battle_odds(*last_->rules, loss.attacker, loss.defender).win;
    if (unhelped >= unhelped_chance) return std::nullopt;
    const std::string places = relief.stars == 1 ? relief.largest_at
                                                 : plural(relief.stars - 1, "{1} and {0} other star",
                                                          "{1} and {0} other stars", relief.largest_at);
    return Finding{loss.weight,
                   {.kind = Moment::Kind::help,
                    .turn = relief.turn,
                    .star = loss.battle.first,
                    .eyes = last_->seat,
                    .title = fmt::format("{} fell in turn {} with help in reach", loss.star_name, loss.battle.second),
                    .detail = plural(relief.ships,
                                     "In turn {1}, {0} idle ship at {2} could have come in time, and raised its "
                                     "chance to hold from {3} to {4}.",
                                     "In turn {1}, {0} idle ships at {2} could have come in time, and raised its "
                                     "chance to hold from {3} to {4}.",
                                     relief.turn, places, chance_text(unhelped), chance_text(helped))}};
}

std::vector<Moment> CostFinder::costs(const std::stop_token& stop) {
    for (const auto& [star, run] : std::exchange(runs_, {})) end_run(star, run);
    const auto judged = [&](auto& setbacks) {
        sort_by_weight(setbacks);
        std::vector<Finding> findings;
        for (const auto& setback : std::span(setbacks).first(std::min(setbacks.size(), most_setbacks_judged))) {
            if (stop.stop_requested() || findings.size() == most_of_a_kind) break;
            if (auto finding = judge(setback)) findings.push_back(std::move(*finding));
        }
        return findings;
    };
    std::vector<Finding> all;
    for (std::vector<Finding> kind : {judged(failed_attacks_), judged(lost_stars_), idle_spells_}) {
        sort_by_weight(kind);
        // One star, such as a rally point, has one lesson of a kind to teach.
        std::set<std::optional<StarId>> blamed;
        std::erase_if(kind, [&](const Finding& finding) { return !blamed.insert(finding.moment.star).second; });
        // A second of a kind teaches less than the first of another.
        double repeat = 1;
        for (Finding& finding : std::span(kind).first(std::min(kind.size(), most_of_a_kind))) {
            finding.weight *= std::exchange(repeat, repeat / 3);
            all.push_back(std::move(finding));
        }
    }
    sort_by_weight(all);
    all.resize(std::min(all.size(), max_debrief_costs));
    std::vector<Moment> moments;
    moments.reserve(all.size());
    for (Finding& finding : all) moments.push_back(std::move(finding.moment));
    return moments;
}

Result<Debrief> debrief_of(const wire::Replay& replay, std::optional<SeatId> seat, const std::stop_token& stop) {
    wire::Tracks tracks{std::nullopt};
    if (seat) tracks.push_back(seat);
    SwingFinder swing(seat);
    CostFinder costs;
    ViewPtr last;
    Result<Orders> given;
    const Result<> read = replay.read(tracks, 1, [&](const wire::ReplayTurn& turn) {
        last = turn.views.front();
        swing.add(*last);
        if (seat) given = orders_in(turn, *seat);
        if (seat && given) costs.add(turn.views.back(), *given);
        return given.has_value() && !stop.stop_requested();
    });
    if (!read || !given) return std::unexpected{read ? given.error() : read.error()};
    return Debrief{swing.swing(*last, replay.seat_names()), costs.costs(stop)};
}

}  // namespace brawl::client
