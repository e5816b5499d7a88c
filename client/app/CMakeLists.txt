find_package(X11 REQUIRED)
brawl_program(brawl USES client_scenes server_app CLI11::CLI11 X11::X11)
set_source_files_properties(display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
