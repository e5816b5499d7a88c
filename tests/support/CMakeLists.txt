brawl_library(test_support USES rapidcheck Catch2::Catch2WithMain)
target_compile_options(test_support PRIVATE -O0)
target_compile_definitions(test_support PUBLIC BRAWL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               BRAWL_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
