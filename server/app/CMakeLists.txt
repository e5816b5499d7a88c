brawl_library(server_app USES net router server_lan)
