brawl_test(sim USES record test_scenarios nlohmann_json::nlohmann_json NEEDS brawl-sim)
