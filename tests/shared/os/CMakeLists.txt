brawl_test(os USES os)
