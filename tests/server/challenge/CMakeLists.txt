brawl_test(challenge USES challenge_games record)
