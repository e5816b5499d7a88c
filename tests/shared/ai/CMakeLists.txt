brawl_test(ai USES ai arena test_scenarios)
