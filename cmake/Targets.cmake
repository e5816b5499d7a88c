# A folder is one target, made of the sources in and below it.
# Files named *_posix.cpp and *_windows.cpp are built for that system alone.

set(BRAWL_STANDARD_HEADERS
    <algorithm> <array> <chrono> <cmath> <expected> <filesystem> <functional> <map> <memory> <optional> <span>
    <string> <unordered_map> <variant> <vector> <fmt/format.h>)

function(brawl_add_folders)
  foreach(parent IN LISTS ARGN)
    file(GLOB_RECURSE lists CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${parent}/CMakeLists.txt")
    foreach(list IN LISTS lists)
      get_filename_component(folder "${list}" DIRECTORY)
      add_subdirectory("${folder}")
    endforeach()
  endforeach()
endfunction()

# USES: the targets that it may use. PRECOMPILE: heavy library headers that most of its files read.
# FAST: optimised in every build type, because tests play whole games with it.
function(brawl_configure target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "FAST" "" "USES;PRECOMPILE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.cpp")
  list(FILTER sources EXCLUDE REGEX "_${BRAWL_OTHER_SYSTEM}\\.cpp$")
  # The macros of windows.h take common names, so the files that read it are compiled alone.
  file(GLOB_RECURSE alone "*_windows.cpp")
  set_source_files_properties(${alone} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${target} PUBLIC fmt::fmt ${arg_USES})
  target_compile_definitions(${target} PRIVATE BRAWL_VERSION="${PROJECT_VERSION}")
  if(arg_FAST)
    target_compile_options(${target} PRIVATE -O2)
  endif()
  if(BRAWL_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE ${BRAWL_STANDARD_HEADERS} ${arg_PRECOMPILE})
  endif()
endfunction()

function(brawl_library target)
  add_library(${target} STATIC)
  brawl_configure(${target} ${ARGN})
endfunction()

function(brawl_program target)
  add_executable(${target})
  brawl_configure(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE $<TARGET_NAME_IF_EXISTS:windows_resources>)
endfunction()

# Makes the Catch2 program `test-NAME`. NEEDS: the programs that its tests start.
# IN_TEST_NETWORK: its cases tagged [.network] run as a second test, in the namespaces of scripts/test-network.
function(brawl_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "IN_TEST_NETWORK" "" "NEEDS;USES;PRECOMPILE")
  brawl_program(test-${name} USES test_support ${arg_USES} PRECOMPILE "${PROJECT_SOURCE_DIR}/tests/support/catch.hpp"
                ${arg_PRECOMPILE})
  # On Windows the fonts and DLLs are beside the programs, so the tests stay there too.
  if(NOT WIN32)
    set_target_properties(test-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  endif()
  # Unoptimised tests compile several times faster, and the work they wait for is in the libraries.
  target_compile_options(test-${name} PRIVATE -O0)
  if(arg_NEEDS)
    add_dependencies(test-${name} ${arg_NEEDS})
  endif()
  add_test(NAME ${name} COMMAND test-${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900)
  if(arg_IN_TEST_NETWORK AND NOT WIN32)
    add_test(NAME ${name}-in-network-namespaces
             COMMAND "${PROJECT_SOURCE_DIR}/scripts/test-network" $<TARGET_FILE:test-${name}> "[network]")
    set_tests_properties(${name}-in-network-namespaces PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77)
  endif()
endfunction()

# Builds text files into `target` as `std::span<const brawl::EmbeddedFile> brawl::FUNCTION()`.
function(brawl_embed target function)
  set(rows "")
  foreach(file IN LISTS ARGN)
    get_filename_component(name "${file}" NAME_WE)
    file(READ "${file}" text)
    string(APPEND rows "        {\"${name}\", R\"embedded(${text})embedded\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  endforeach()
  configure_file("${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in" "${function}.cpp" @ONLY)
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
endfunction()

# Links the system's font files of these names into the `fonts` folder that the game reads and the packages take.
function(brawl_fonts)
  set(folder "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${BRAWL_RESOURCES}/fonts")
  cmake_path(NORMAL_PATH folder)
  file(MAKE_DIRECTORY "${folder}")
  file(GLOB_RECURSE installed /usr/share/fonts/* /usr/local/share/fonts/*)
  foreach(name IN LISTS ARGN)
    set(found ${installed})
    list(FILTER found INCLUDE REGEX "/${name}$")
    if(NOT found)
      message(FATAL_ERROR "The font ${name} is not installed.")
    endif()
    list(GET found 0 file)
    file(CREATE_LINK "${file}" "${folder}/${name}" SYMBOLIC)
    set_property(GLOBAL APPEND PROPERTY BRAWL_FONTS "${folder}/${name}")
  endforeach()
endfunction()
