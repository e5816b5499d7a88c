brawl_test(server USES server_app test_visitor NEEDS brawl-server brawl-bot brawl-sim PRECOMPILE <proto/session.pb.h>)
