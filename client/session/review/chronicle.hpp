#pragma once

#include <stop_token>

#include "client/session/archive.hpp"

// What a run of views says about a game: its graphs, its standings, its luck and its great battles.
namespace brawl::client {

enum class Measure : std::uint8_t { stars, production, ships, level, ore_price, ore_traded };

/// Nothing where the view does not tell. The market's measures are the same for every seat.
std::optional<double> measure_of(const View& view, SeatId seat, Measure measure);

/// A round step, 1, 2 or 5 times a power of ten, that covers `highest` in at most `most_steps`.
int round_step(double highest, int most_steps);

struct Standing {
    SeatId seat{};
    /// Seats that are level share a place.
    int place = 0;
    /// The turn in which it went out; 0 if it did not.
    Turn out = 0;
};

/// Winners first, then by stars and production, then those who went out, the latest first. `views` is not empty.
std::vector<Standing> standings_of(const Views& views);

struct Luck {
    int battles = 0;
    int won = 0;
    /// The sum of the chances that it had.
    double expected = 0;
};

struct GreatBattle {
    Turn turn = 0;
    BattleReport report;
    std::string star;
    /// The attacker's chance beforehand.
    double chance = 0;
    int ships_lost = 0;
};

struct Chronicle {
    /// By seat. A star that falls without a shot is no battle.
    std::vector<Luck> luck;
    /// The costliest battles between seats, in the order fought.
    std::vector<GreatBattle> battles;
};

/// Works out the odds of every battle, so keep it off a thread that draws.
Chronicle chronicle_of(const Views& views, std::size_t battles_wanted, const std::stop_token& stop = {});

}  // namespace brawl::client
