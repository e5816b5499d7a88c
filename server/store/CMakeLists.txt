brawl_library(store USES engine os record wire SQLiteCpp SQLite::SQLite3 PRECOMPILE <SQLiteCpp/SQLiteCpp.h>)
