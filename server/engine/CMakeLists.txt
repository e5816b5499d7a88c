brawl_library(engine FAST USES game)
