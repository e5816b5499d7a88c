brawl_library(wire USES proto game os asio PkgConfig::zstd)
