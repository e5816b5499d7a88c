brawl_test(host USES host test_visitor test_scenarios PRECOMPILE <proto/session.pb.h>)
