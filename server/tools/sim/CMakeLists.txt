brawl_program(brawl-sim FAST USES tuner record PRECOMPILE <CLI/CLI.hpp> <nlohmann/json.hpp>)
