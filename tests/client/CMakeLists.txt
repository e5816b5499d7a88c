brawl_test(client USES client_session client_input client_audio client_ui server_app ai)
