brawl_library(client_profile USES game PkgConfig::toml)
