brawl_library(client_audio USES sfml-audio Threads::Threads)
