brawl_library(engine FAST USES game)
# Views and scanning, most of a turn, gain from the extra inlining and vectorising.
target_compile_options(engine PRIVATE -O3)
