#include "client/session/review/chronicle.hpp"

#include <algorithm>
#include <tuple>

#include "shared/game/odds.hpp"

namespace brawl::client {
namespace {

int ships_destroyed(const Battle& battle) {
    int ships = battle.mines.destroyed.total();
    for (const Round& round : battle.rounds) {
        ships += round.attacker.destroyed.total() + round.defender.destroyed.total();
    }
    return ships;
}

void count_battle(Luck& luck, bool won, double chance) {
    ++luck.battles;
    luck.won += won ? 1 : 0;
    luck.expected += chance;
}

}  // namespace

std::optional<double> measure_of(const View& view, SeatId seat, Measure measure) {
    const SeatView& seen = view[seat];
    switch (measure) {
        case Measure::stars: return seen.stars;
        case Measure::level: return seen.level;
        case Measure::ore_price: return view.market.price;
        case Measure::ore_traded: return view.market.bought + view.market.sold;
        case Measure::production:
        case Measure::ships: break;
    }
    if (!seen.strength) return std::nullopt;
    return measure == Measure::ships ? seen.strength->ships
                                     : static_cast<double>(seen.strength->production) / one_point;
}

int round_step(double highest, int most_steps) {
    constexpr int largest = 100'000'000;
    for (int power = 1; power < largest; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (static_cast<double>(digit * power) * most_steps >= highest) return digit * power;
        }
    }
    return largest;
}

std::vector<Standing> standings_of(const Views& views) {
    const View& last = *views.back();
    std::vector<Standing> standings;
    for (std::size_t number = 0; number < last.seats.size(); ++number) {
        const auto seat = static_cast<SeatId>(number);
        const auto gone = std::ranges::find_if(views, [&](const ViewPtr& view) { return (*view)[seat].out; });
        standings.push_back({.seat = seat, .out = gone == views.end() ? 0 : (*gone)->turn - 1});
    }
    const auto merit = [&](const Standing& standing) {
        const SeatView& seat = last[standing.seat];
        return std::tuple{last.outcome && last.outcome->winners.contains(standing.seat), !seat.out, seat.stars,
                          seat.strength.value_or(Strength{}).production, standing.out};
    };
    std::ranges::stable_sort(standings, std::greater{}, merit);
    for (std::size_t row = 0; row < standings.size(); ++row) {
        const bool level = row > 0 && merit(standings[row]) == merit(standings[row - 1]);
        standings[row].place = level ? standings[row - 1].place : static_cast<int>(row) + 1;
    }
    return standings;
}

Chronicle chronicle_of(const Views& views, std::size_t battles_wanted, const std::stop_token& stop) {
    Chronicle chronicle{.luck = std::vector<Luck>(views.back()->seats.size())};
    std::vector<GreatBattle>& great = chronicle.battles;
    for (const ViewPtr& view : views) {
        for (const BattleReport& report : view->report.battles) {
            const Battle& battle = report.battle;
            if (stop.stop_requested()) return chronicle;
            if (battle.rounds.empty() && battle.mines.shots == 0) continue;
            const double chance = battle_odds(*view->rules, battle.attacker, battle.defender).win;
            const bool captured = battle.result == BattleResult::captured;
            count_battle(chronicle.luck[index(report.attacker)], captured, chance);
            if (!report.defender) continue;
            count_battle(chronicle.luck[index(*report.defender)], !captured, 1 - chance);
            const StarView* star = view->stars.find(report.star);
            great.push_back(
                {view->turn - 1, report, star != nullptr ? star->name : "", chance, ships_destroyed(battle)});
            if (great.size() > battles_wanted) {
                great.erase(std::ranges::min_element(great, {}, &GreatBattle::ships_lost));
            }
        }
    }
    return chronicle;
}

}  // namespace brawl::client
