brawl_test(map USES client_map)
