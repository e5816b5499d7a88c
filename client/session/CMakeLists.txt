brawl_library(client_session USES game lan client_profile)
