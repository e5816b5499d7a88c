brawl_test(window IN_TEST_NETWORK USES client_session client_stage server_app test_endpoint X11::X11 NEEDS brawl)
set_source_files_properties(close_button.cpp system_window_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
