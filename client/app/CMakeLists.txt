brawl_program(brawl USES client_stage)
