brawl_test(window USES client_session server_app NEEDS brawl)
