brawl_library(server_app USES net)
