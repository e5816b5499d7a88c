#pragma once

#include <functional>

#include "tests/scenarios/scenario.hpp"

namespace brawl::test {

/// Adds one order of any kind, which is usually plausible and sometimes absurd.
void add_random_order(const View& view, Orders& orders, Dice& dice);

/// Random orders of every kind that pass the check.
Orders random_orders(const View& view, Dice& dice);
std::vector<Orders> random_orders(const engine::GameState& game, Dice& dice);

/// A game of any built-in ruleset with 2 to 6 seats, sometimes in teams, with cheap ships so that much happens.
engine::GameState random_game(std::uint64_t seed);

/// Plays random orders for up to `turns` turns, and shows `watch` each state before and after them.
using RandomWatcher =
    std::function<void(const engine::GameState& before, std::span<const Orders>, const engine::GameState& after)>;
void play_randomly(engine::GameState& game, int turns, Dice& dice, const RandomWatcher& watch = {});

}  // namespace brawl::test
