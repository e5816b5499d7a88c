brawl_test(ai USES ai tuner test_scenarios)
