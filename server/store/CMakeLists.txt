brawl_library(store USES engine record wire SQLiteCpp SQLite::SQLite3 PRECOMPILE <SQLiteCpp/SQLiteCpp.h>)
