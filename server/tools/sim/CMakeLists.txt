brawl_program(brawl-sim FAST USES arena record PRECOMPILE <CLI/CLI.hpp> <nlohmann/json.hpp>)
