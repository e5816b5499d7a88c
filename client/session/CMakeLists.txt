brawl_library(client_session USES game)
