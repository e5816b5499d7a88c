brawl_test(odyssey USES engine ai record test_scenarios)
