brawl_library(server_lan USES lan net)
