brawl_library(tuner USES arena)
