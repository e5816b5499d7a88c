#pragma once

#include <CLI/CLI.hpp>
#include <iostream>
#include <nlohmann/json.hpp>

#include "shared/game/refusal.hpp"

namespace brawl::sim {

void add_odds_command(CLI::App& app);
void add_galaxy_command(CLI::App& app);
void add_rules_command(CLI::App& app);
void add_map_command(CLI::App& app);
void add_challenges_command(CLI::App& app);
void add_verify_command(CLI::App& app);
void add_bench_command(CLI::App& app);

inline void print_json(const nlohmann::ordered_json& object) {
    std::cout << object.dump() << '\n' << std::flush;
}

}  // namespace brawl::sim
