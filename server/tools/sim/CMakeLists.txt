brawl_program(brawl-sim USES arena record PRECOMPILE <CLI/CLI.hpp> <nlohmann/json.hpp>)
# Only flags and printing are here; the work is in the libraries.
target_compile_options(brawl-sim PRIVATE -O0)
