brawl_library(client_profile USES game os PkgConfig::toml)
