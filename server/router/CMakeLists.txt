brawl_library(router USES lan PkgConfig::miniupnpc)
