brawl_library(challenge_games USES engine challenge)
