#pragma once

#include "client/session/match.hpp"
#include "shared/game/chronicle.hpp"

// What a graph of a game plots.
namespace brawl::client {

enum class Measure : std::uint8_t { stars, production, ships, level, ore_price, ore_traded };

std::vector<TurnFigures> figures_of(const Views& views);

/// Nothing where the figures do not tell. The market's measures are the same for every seat.
std::optional<double> measure_of(const TurnFigures& figures, SeatId seat, Measure measure);

/// A round step, 1, 2 or 5 times a power of ten, that covers `highest` in at most `most_steps`.
int round_step(double highest, int most_steps);

}  // namespace brawl::client
