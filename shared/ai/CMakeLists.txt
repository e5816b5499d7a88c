brawl_library(ai FAST USES game)
