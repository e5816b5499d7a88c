brawl_library(tuner FAST USES arena)
