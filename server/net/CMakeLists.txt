brawl_library(net USES host wire)
