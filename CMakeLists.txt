cmake_minimum_required(VERSION 3.25)
project(tethys VERSION 0.1.0 DESCRIPTION "A code-first 2D game engine" LANGUAGES CXX)

option(TETHYS_BUILD_EXAMPLES "Build the example games" ${PROJECT_IS_TOP_LEVEL})
option(TETHYS_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(TETHYS_BUILD_BENCH "Build tethys-bench" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include(cmake/dependencies.cmake)
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/lint.cmake)
endif()
include(cmake/embed.cmake)
include(cmake/modules.cmake)
include(cmake/add_assets.cmake)

find_file(TETHYS_DEFAULT_FONT DejaVuSans.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH DOC "The font that is built in"
  PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF)
if(EMSCRIPTEN)
  include(cmake/web.cmake)
else()
  set(built_in_font "${TETHYS_DEFAULT_FONT}")
  include(cmake/uplot.cmake)
  # Header-only, so only this build needs them.
  find_package(CLI11 REQUIRED)
  find_package(nlohmann_json REQUIRED)
endif()

add_subdirectory(src)
include(cmake/install.cmake)

if(TETHYS_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(TETHYS_BUILD_BENCH)
  add_subdirectory(bench)
endif()
if(TETHYS_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
