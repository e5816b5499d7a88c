#pragma once

#include "server/tools/arena/arena.hpp"

namespace brawl::sim {

/// Where versions of one bot are compared. Two versions play the same galaxy, dice and rivals, so that less is luck.
struct Trial {
    /// The bot is the first entrant of each. They take turns.
    std::vector<Arena> pool;
    int threads = 1;
};

/// Plays a game of an arena after changing its first entrant in some way.
using Version = std::function<Result<GameResult>(Arena, int game)>;
using Versions = std::array<Version, 2>;

struct Showing {
    bool won = false;
    /// Its share of all seats' stars, averaged over the turns. This says more about one game than its winner does.
    double presence = 0;
};

/// Plays each pair of versions in one game, numbered from `first`.
Result<std::vector<std::array<Showing, 2>>> play_pairs(const Trial& trial, int first, std::span<const Versions> pairs);

}  // namespace brawl::sim
