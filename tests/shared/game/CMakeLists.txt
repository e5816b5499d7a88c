brawl_test(game USES game test_scenarios)
