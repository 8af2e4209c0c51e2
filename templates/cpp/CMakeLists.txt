cmake_minimum_required(VERSION 3.25)
project(@TARGET@ LANGUAGES CXX)

# For editors.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(tethys REQUIRED)

add_executable(@TARGET@ main.cpp)
target_link_libraries(@TARGET@ PRIVATE tethys::tethys)
# Each file then compiles in a fraction of the time.
target_precompile_headers(@TARGET@ PRIVATE <tethys/tethys.hpp>)
tethys_add_assets(@TARGET@ assets)
tethys_add_export(@TARGET@)

if(NOT CMAKE_CROSSCOMPILING)
  enable_testing()
  add_executable(@TARGET@_test test.cpp)
  target_link_libraries(@TARGET@_test PRIVATE tethys::testing)
  target_precompile_headers(@TARGET@_test REUSE_FROM @TARGET@)
  add_test(NAME play COMMAND @TARGET@_test WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/assets")
endif()
