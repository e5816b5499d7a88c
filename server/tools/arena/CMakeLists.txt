brawl_library(arena FAST USES ai engine CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)
# Parsing flags takes no time, and optimising the parser takes much.
set_source_files_properties(command.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
