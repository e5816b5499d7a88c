brawl_test(server-app USES server_app)
