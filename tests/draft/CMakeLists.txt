brawl_test(draft USES client_session engine)
