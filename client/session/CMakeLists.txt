brawl_library(client_session USES game challenge lan client_profile)
