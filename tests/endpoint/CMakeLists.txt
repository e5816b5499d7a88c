brawl_library(test_endpoint USES PkgConfig::httplib Threads::Threads)
target_compile_options(test_endpoint PRIVATE -O0)
