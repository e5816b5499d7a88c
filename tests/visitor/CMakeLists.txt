brawl_library(test_visitor USES wire)
target_compile_options(test_visitor PRIVATE -O0)
