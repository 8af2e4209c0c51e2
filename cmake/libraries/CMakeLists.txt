# Builds the libraries for one platform into the folder `made`. ../libraries.cmake runs this.
cmake_minimum_required(VERSION 3.25)
project(tethys_libraries LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
add_compile_options(-w -ffp-contract=off)
# For the libraries in which a frame spends its time, and those in which loading does. A page would rather be small.
if(EMSCRIPTEN)
  set(for_frames "")
  set(for_loading -Oz)
else()
  set(for_frames -O2)
  set(for_loading -O2)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
# For those that a page loads apart from its program, if its game needs them.
set(for_readers ${for_loading} -fPIC)

include(fetch.cmake)
include(sources.cmake)
include(library.cmake)

include(files.cmake)
include(lua.cmake)
include(simulation.cmake)
include(sound.cmake)
include(text.cmake)
if(NOT EMSCRIPTEN)
  include(desktop.cmake)
  include(network.cmake)
  include(sdl.cmake)
endif()
