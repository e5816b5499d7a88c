brawl_program(brawl-bot USES ai wire CLI11::CLI11)
