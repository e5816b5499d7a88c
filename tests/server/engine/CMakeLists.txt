brawl_test(engine USES engine ai record test_scenarios)
