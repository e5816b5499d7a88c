brawl_test(stage USES client_stage)
