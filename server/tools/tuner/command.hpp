#pragma once

namespace CLI {
class App;
}

namespace brawl::sim {

/// Adds `tune`, which throws `std::runtime_error` with a one-line cause when it fails.
void add_tune_command(CLI::App& app);

}  // namespace brawl::sim
