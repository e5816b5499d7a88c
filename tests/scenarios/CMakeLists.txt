brawl_library(test_scenarios USES engine)
target_compile_options(test_scenarios PRIVATE -O1)
