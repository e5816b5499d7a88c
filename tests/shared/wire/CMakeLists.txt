brawl_test(wire USES wire)
