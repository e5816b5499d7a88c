brawl_test(fuzz-targets USES fuzz_targets)
