#include "client/session/review/measures.hpp"

namespace brawl::client {

std::vector<TurnFigures> figures_of(const Views& views) {
    std::vector<TurnFigures> turns;
    turns.reserve(views.size());
    for (const ViewPtr& view : views) turns.push_back(figures_of(*view));
    return turns;
}

std::optional<double> measure_of(const TurnFigures& figures, SeatId seat, Measure measure) {
    const SeatFigures& own = figures.seats[index(seat)];
    switch (measure) {
        case Measure::stars: return own.stars;
        case Measure::production: return own.production;
        case Measure::ships: return own.ships;
        case Measure::level: return own.level;
        case Measure::ore_price: return figures.ore_price;
        case Measure::ore_traded: return figures.ore_traded;
    }
    return std::nullopt;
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

}  // namespace brawl::client
