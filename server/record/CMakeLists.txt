brawl_library(record USES engine wire PRECOMPILE <google/protobuf/generated_message_util.h>)
