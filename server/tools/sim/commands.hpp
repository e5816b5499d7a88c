#pragma once

#include <CLI/CLI.hpp>
#include <iostream>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "shared/game/units.hpp"

namespace brawl::sim {

void add_odds_command(CLI::App& app);
void add_galaxy_command(CLI::App& app);
void add_rules_command(CLI::App& app);
void add_map_command(CLI::App& app);
void add_verify_command(CLI::App& app);
void add_bench_command(CLI::App& app);

/// The value, or an exception that `main` prints as the one-line cause.
template <class T>
T or_fail(Result<T> result) {
    if (!result) throw std::runtime_error(result.error());
    return std::move(*result);
}

inline void print_json(const nlohmann::ordered_json& object) {
    std::cout << object.dump() << '\n' << std::flush;
}

}  // namespace brawl::sim
