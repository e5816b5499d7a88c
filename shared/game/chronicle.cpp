#include "shared/game/chronicle.hpp"

#include <algorithm>
#include <utility>

#include "shared/game/battle_facts.hpp"
#include "shared/game/odds.hpp"

namespace brawl {
namespace {

constexpr std::size_t max_known_chances = 4096;
/// A huge game has thousands of battles, and their true odds take many seconds. Past this many in a seat's record, the
/// chance is sampled, which errs both ways alike and by about an eighth of the spread that luck has anyway.
constexpr int battles_with_true_odds = 100;
constexpr int samples_for_luck = 64;

void count_battle(SeatRecord& seat, bool won, double chance) {
    ++seat.battles;
    seat.battles_won += won ? 1 : 0;
    seat.expected_wins += chance;
}

void keep_costliest(std::vector<DecisiveBattle>& battles, DecisiveBattle battle) {
    battles.push_back(std::move(battle));
    if (battles.size() <= max_decisive_battles) return;
    battles.erase(std::ranges::min_element(battles, {}, &DecisiveBattle::ships_destroyed));
}

}  // namespace

TurnFigures figures_of(const View& view) {
    TurnFigures figures{.turn = view.turn - 1,
                        .ore_price = view.market.price,
                        .ore_traded = std::int64_t{view.market.bought} + view.market.sold};
    for (const SeatView& seat : view.seats) {
        SeatFigures& added = figures.seats.emplace_back(SeatFigures{seat.stars, seat.level});
        if (!seat.strength) continue;
        added.production = seat.strength->production / one_point;
        added.ships = seat.strength->ships;
    }
    return figures;
}

void ChronicleWriter::add(const View& view, const std::stop_token& stop) {
    next_turn_ = view.turn + 1;
    seats_.resize(view.seats.size());
    costliest_wins_.resize(view.seats.size());
    if (view.outcome) winners_ = view.outcome->winners;
    add_figures(view);
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        if (view.seats[seat].out && seats_[seat].out_in_turn == 0) seats_[seat].out_in_turn = view.turn - 1;
    }
    for (const BattleReport& report : view.report.battles) {
        if (stop.stop_requested()) return;
        if (was_fought(report.battle)) add_battle(view, report);
    }
}

void ChronicleWriter::add_figures(const View& view) {
    const auto left_out = [this](const TurnFigures& figures) { return figures.turn % stride_ != 0; };
    if (!turns_.empty() && left_out(turns_.back())) turns_.pop_back();
    if (turns_.size() == max_chronicle_turns) {
        stride_ *= 2;
        std::erase_if(turns_, left_out);
    }
    turns_.push_back(figures_of(view));
}

void ChronicleWriter::add_battle(const View& view, const BattleReport& report) {
    const Battle& fought = report.battle;
    const std::uint64_t seed = static_cast<std::uint64_t>(view.turn) * max_stars + index(report.star);
    const double chance = seats_[index(report.attacker)].battles < battles_with_true_odds
                              ? chance_of(*view.rules, fought)
                              : sampled_odds(*view.rules, fought.attacker, fought.defender, samples_for_luck, seed).win;
    const bool captured = report.battle.result == BattleResult::captured;
    count_battle(seats_[index(report.attacker)], captured, chance);
    if (!report.defender) return;
    count_battle(seats_[index(*report.defender)], !captured, 1 - chance);
    const StarView* star = view.stars.find(report.star);
    DecisiveBattle battle{.turn = view.turn - 1,
                          .star = report.star,
                          .star_name = star != nullptr ? star->name : "",
                          .attacker = report.attacker,
                          .defender = *report.defender,
                          .captured = captured,
                          .ships_destroyed = ships_destroyed_in(report.battle)};
    std::vector<DecisiveBattle>& wins = costliest_wins_[index(battle.victor())];
    const auto costs_more = [&](const DecisiveBattle& kept) { return kept.ships_destroyed > battle.ships_destroyed; };
    if (std::cmp_equal(std::ranges::count_if(wins, costs_more), max_decisive_battles)) return;
    battle.chance = chance_of(*view.rules, fought);
    keep_costliest(wins, std::move(battle));
}

double ChronicleWriter::chance_of(const Ruleset& rules, const Battle& battle) {
    static_assert(std::has_unique_object_representations_v<Force>);
    const std::array forces{battle.attacker, battle.defender};
    if (known_chances_.size() == max_known_chances) known_chances_.clear();
    const auto [known, added] = known_chances_.try_emplace({reinterpret_cast<const char*>(&forces), sizeof forces});
    if (added) known->second = battle_odds(rules, battle.attacker, battle.defender).win;
    return known->second;
}

Chronicle ChronicleWriter::chronicle() const {
    Chronicle chronicle{.turns = turns_, .seats = seats_};
    for (const SeatId seat : first_seats(seats_.size())) {
        if (!winners_.empty() && !winners_.contains(seat)) continue;
        for (const DecisiveBattle& battle : costliest_wins_[index(seat)]) keep_costliest(chronicle.decisive, battle);
    }
    std::ranges::stable_sort(chronicle.decisive, {}, &DecisiveBattle::turn);
    return chronicle;
}

}  // namespace brawl
