brawl_library(client_session USES game wire client_profile)
