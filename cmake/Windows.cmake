# What every Windows program needs: its system's libraries, an icon and a manifest.
enable_language(RC)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX UTF8PROC_STATIC MINIUPNP_STATICLIB)
# A folder compiled as one file has more sections than an ordinary object file holds.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
# Linux gives each thread as much.
add_link_options(-Wl,--stack,8388608)
# In C++23 the headers define type_info's comparison, and so does the static libstdc++.
add_link_options(-Wl,--allow-multiple-definition)
string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -lws2_32 -lmswsock -liphlpapi -lcrypt32 -lcryptui -lbcrypt -limm32")

set(icon "${PROJECT_SOURCE_DIR}/deploy/desktop/interstellar-brawl.svg")
foreach(side 16 24 32 48 256)
  list(APPEND draw_icons COMMAND rsvg-convert --width ${side} --output icon-${side}.png "${icon}")
  list(APPEND icons --raw icon-${side}.png)
endforeach()
add_custom_command(OUTPUT brawl.ico ${draw_icons} COMMAND icotool --create --output brawl.ico ${icons} DEPENDS "${icon}")

configure_file(deploy/windows/program.rc.in program.rc @ONLY)
add_library(windows_resources OBJECT "${PROJECT_BINARY_DIR}/program.rc")
set_source_files_properties("${PROJECT_BINARY_DIR}/program.rc" PROPERTIES OBJECT_DEPENDS
                            "${PROJECT_BINARY_DIR}/brawl.ico;${PROJECT_SOURCE_DIR}/deploy/windows/program.manifest")

file(GLOB shared_libraries "$ENV{BRAWL_LIBRARIES}/bin/*.dll")
file(COPY ${shared_libraries} DESTINATION "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
