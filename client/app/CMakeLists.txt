brawl_program(brawl USES client_scenes server_app alerts CLI11::CLI11 $<TARGET_NAME_IF_EXISTS:X11::X11>)
set_target_properties(brawl PROPERTIES WIN32_EXECUTABLE ON)
set_source_files_properties(display_posix.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
