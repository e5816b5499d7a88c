set(CMAKE_SYSTEM_NAME Linux)
set(triplet x86_64-conda-linux-gnu)
include("${CMAKE_CURRENT_LIST_DIR}/bundled.cmake")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-static-libstdc++ -static-libgcc -Wl,--as-needed")
# The X11 and udev that we link against need a newer glibc. The player's own take their place.
set(CMAKE_EXE_LINKER_FLAGS_INIT "${CMAKE_SHARED_LINKER_FLAGS_INIT} -Wl,--allow-shlib-undefined")
