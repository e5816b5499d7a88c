brawl_library(os USES game)
target_compile_definitions(os PRIVATE BRAWL_RESOURCES="${BRAWL_RESOURCES}")
