brawl_library(arena FAST USES ai engine os CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)
