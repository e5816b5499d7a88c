brawl_test(server USES server_app test_visitor test_endpoint NEEDS brawl-server brawl-bot brawl-sim PRECOMPILE <proto/session.pb.h>)
