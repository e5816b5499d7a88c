brawl_test(session USES client_session server_app ai test_scenarios)
