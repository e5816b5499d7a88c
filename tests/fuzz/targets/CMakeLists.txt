brawl_library(fuzz_targets USES server_app lan client_session client_input test_scenarios test_visitor test_support)
# These two belong to programs, which cannot be linked.
target_sources(fuzz_targets PRIVATE "${PROJECT_SOURCE_DIR}/server/program/options.cpp"
                                    "${PROJECT_SOURCE_DIR}/tests/server/host/bench.cpp")
target_compile_options(fuzz_targets PRIVATE -O0)
