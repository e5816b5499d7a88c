brawl_library(client_input USES game sfml-window)
