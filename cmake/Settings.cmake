# Compiler settings that every target shares.
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# BRAWL_RESOURCES leads from the programs to their fonts, in the build folder and in every package.
if(WIN32)
  set(BRAWL_OTHER_SYSTEM posix)
  set(BRAWL_RESOURCES .)
else()
  set(BRAWL_OTHER_SYSTEM windows)
  set(BRAWL_RESOURCES ../share/interstellar-brawl)
endif()

# A unity build compiles each target as one file, so that library headers are read once a target.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 raises these inside the standard library once it inlines strings, optionals and coroutine frames.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-stringop-overflow -Wno-stringop-overread
                      -Wno-array-bounds -Wno-mismatched-new-delete -Wno-subobject-linkage)
endif()
# Fused multiply-add would make a bot's arithmetic differ between processors.
add_compile_options(-ffp-contract=off)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()
