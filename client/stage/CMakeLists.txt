brawl_library(client_stage USES client_ui client_input client_audio client_profile $<TARGET_NAME_IF_EXISTS:X11::X11>)
set_source_files_properties(system_window_posix.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
