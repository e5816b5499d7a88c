brawl_library(arena FAST USES ai engine CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)
