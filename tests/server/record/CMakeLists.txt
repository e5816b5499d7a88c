brawl_test(record USES record test_scenarios PRECOMPILE <google/protobuf/generated_message_util.h>)
