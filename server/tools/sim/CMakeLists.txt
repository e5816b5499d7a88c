brawl_program(brawl-sim FAST USES tuner record challenge_games PRECOMPILE <CLI/CLI.hpp> <nlohmann/json.hpp>)
