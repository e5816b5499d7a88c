brawl_test(reach IN_TEST_NETWORK USES server_app NEEDS brawl-server)
