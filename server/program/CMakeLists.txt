brawl_program(brawl-server USES server_app CLI11::CLI11 spdlog::spdlog)
