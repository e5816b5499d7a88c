brawl_program(brawl USES client_scenes server_app CLI11::CLI11)
