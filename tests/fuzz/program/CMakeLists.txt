if(BRAWL_FUZZ)
  execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=libclang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR}.a
                  OUTPUT_VARIABLE driver OUTPUT_STRIP_TRAILING_WHITESPACE)
  brawl_program(brawl-fuzz USES fuzz_targets "${driver}")
endif()
