# What a desktop needs and a page does not. The folder `dll` gets those that are shipped beside a game.
include(ExternalProject)

library(cli11 AS CLI11::CLI11 LICENCE LICENSE INCLUDES include)

library(httplib AS PkgConfig::tethys_httplib LICENCE LICENSE INCLUDES .)
target_link_libraries(httplib INTERFACE ws2_32)

library(spdlog AS spdlog::spdlog LICENCE LICENSE INCLUDES include
  SOURCES src/async.cpp src/color_sinks.cpp src/spdlog.cpp)
target_compile_definitions(spdlog PUBLIC SPDLOG_COMPILED_LIB SPDLOG_FMT_EXTERNAL)
target_link_libraries(spdlog PUBLIC fmt)

library(gtest AS GTest::gmock_main INCLUDES googlemock googlemock/include googletest googletest/include
  SOURCES googlemock/src/gmock-all.cc googlemock/src/gmock_main.cc googletest/src/gtest-all.cc)
target_compile_options(gtest PRIVATE -O0)

# with_its_own_cmake(NAME FILES made... OPTIONS options...): installs it in the build folder, for the library NAME.
function(with_its_own_cmake name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FILES;OPTIONS")
  list(TRANSFORM arg_FILES PREPEND "${CMAKE_BINARY_DIR}/")
  ExternalProject_Add(${name}_build SOURCE_DIR "${${name}}" BUILD_BYPRODUCTS ${arg_FILES}
    LOG_CONFIGURE ON LOG_BUILD ON LOG_INSTALL ON LOG_OUTPUT_ON_FAILURE ON
    CMAKE_ARGS --toolchain "${CMAKE_TOOLCHAIN_FILE}" -DCMAKE_BUILD_TYPE=MinSizeRel "-DCMAKE_INSTALL_PREFIX=${CMAKE_BINARY_DIR}"
               -DCMAKE_INSTALL_BINDIR=dll -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON ${arg_OPTIONS})
  target_link_libraries(${name} INTERFACE ${arg_FILES})
endfunction()

library(sdl AS SDL2::SDL2 LICENCE LICENSE.txt INCLUDES "${CMAKE_BINARY_DIR}/include/SDL2")
with_its_own_cmake(sdl FILES lib/libSDL2.a OPTIONS
  -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL2_DISABLE_SDL2MAIN=ON -DSDL_AUDIO=OFF -DSDL_RENDER=OFF -DSDL_SENSOR=OFF -DSDL_VULKAN=OFF)
target_link_libraries(sdl INTERFACE dinput8 imm32 setupapi version winmm)

library(openal AS PkgConfig::tethys_openal LICENCE COPYING BSD-3Clause LICENSE-pffft INCLUDES include/AL)
with_its_own_cmake(openal FILES lib/libOpenAL32.dll.a OPTIONS
  -DALSOFT_EAX=OFF -DALSOFT_EMBED_HRTF_DATA=OFF -DALSOFT_EXAMPLES=OFF -DALSOFT_UTILS=OFF -DALSOFT_UPDATE_BUILD_VERSION=OFF
  -DALSOFT_BACKEND_DSOUND=OFF -DALSOFT_BACKEND_WINMM=OFF -DALSOFT_REQUIRE_WASAPI=ON)

# The renderer calls only what OpenGL 3.3 shares with ES 3. With APIENTRY, the header leaves out windows.h.
file(CONFIGURE OUTPUT "${generated}/gl/GLES3/gl3.h" CONTENT [[
#ifndef APIENTRY
#define APIENTRY
#endif
#define GL_APIENTRYP *
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
]])

# The manifest makes the arguments, the environment and the paths of a whole program UTF-8, and its pixels real ones.
file(CONFIGURE OUTPUT "${generated}/manifest.rc" CONTENT "1 24 windows.manifest\n")
execute_process(COMMAND "${CMAKE_RC_COMPILER}" -I "${CMAKE_SOURCE_DIR}" "${generated}/manifest.rc" "${generated}/manifest.o"
  COMMAND_ERROR_IS_FATAL ANY)

# What Linux has of its own, under the name that every module links.
library(system AS Threads::Threads INCLUDES "${generated}/gl")
target_link_options(system INTERFACE "${generated}/manifest.o")
