brawl_test(host USES host test_visitor PRECOMPILE <proto/session.pb.h>)
