brawl_library(wire USES proto game asio PkgConfig::zstd)
