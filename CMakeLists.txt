cmake_minimum_required(VERSION 3.25)
project(InterstellarBrawl VERSION 0.1.0 LANGUAGES C CXX)

option(BRAWL_CLIENT "Build the game window, which needs the graphics libraries" ON)
option(BRAWL_TESTS "Build the tests" ON)
option(BRAWL_PRECOMPILE "Precompile library headers, for quick rebuilds of single files" OFF)

include(cmake/Settings.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

brawl_add_folders(proto shared server)
if(BRAWL_CLIENT)
  brawl_add_folders(client)
endif()
if(BRAWL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
