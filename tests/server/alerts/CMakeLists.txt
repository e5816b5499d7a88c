brawl_test(alerts USES alerts wire test_endpoint)
