brawl_test(ai USES ai arena)
