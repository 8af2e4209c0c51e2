# Builds the libraries from source, for a platform that has no packages of them. Its build folder is then the
# package `tethys_libraries`, whose targets have the names that ../dependencies.cmake gives on Linux.
cmake_minimum_required(VERSION 3.25)
project(tethys_libraries LANGUAGES C CXX)

include(fetch.cmake)
include(sources.cmake)

set(generated "${CMAKE_BINARY_DIR}/generated")
set(licences "")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/dll")
add_compile_options(-w -ffp-contract=off)

# library(NAME AS exported-name LICENCE files... INCLUDES folders... [SOURCES globs...] [DEFINES macros...] [LGPL])
#
# Paths are from the source of the package NAME. One under the LGPL is a DLL where it can be, so that players can replace it.
function(library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "LGPL" "AS" "LICENCE;INCLUDES;SOURCES;DEFINES")
  foreach(paths IN ITEMS arg_LICENCE arg_INCLUDES arg_SOURCES)
    list(TRANSFORM ${paths} PREPEND "${${name}}/" REGEX "^[^/]")
  endforeach()
  if(arg_SOURCES)
    file(GLOB sources ${arg_SOURCES})
    if(arg_LGPL AND WIN32)
      add_library(${name} SHARED ${sources})
    else()
      add_library(${name} STATIC ${sources})
    endif()
    target_include_directories(${name} PUBLIC ${arg_INCLUDES})
    target_compile_definitions(${name} PRIVATE ${arg_DEFINES})
  else()
    add_library(${name} INTERFACE)
    target_include_directories(${name} INTERFACE ${arg_INCLUDES})
  endif()
  set_target_properties(${name} PROPERTIES EXPORT_NAME ${arg_AS})
  foreach(licence IN LISTS arg_LICENCE)
    file(READ "${licence}" text)
    string(APPEND licences "\n\n==== ${name} ====\n\n${text}")
  endforeach()
  set(licences "${licences}" PARENT_SCOPE)
endfunction()

library(b64 AS b64::b64 LICENCE LICENSE INCLUDES include SOURCES src/cdecode.c)
library(box2d AS box2d::box2d LICENCE LICENSE INCLUDES include src SOURCES src/*/*.cpp)
library(fmt AS fmt::fmt LICENCE LICENSE.rst INCLUDES include SOURCES src/format.cc
  DEFINES "FMT_STATIC_THOUSANDS_SEPARATOR=','")
library(highway AS hwy::hwy LICENCE LICENSE INCLUDES . SOURCES hwy/aligned_allocator.cc hwy/per_target.cc hwy/targets.cc)
library(json AS nlohmann_json::nlohmann_json LICENCE LICENSE.MIT INCLUDES include)
library(pugixml AS pugixml::pugixml LICENCE LICENSE.md INCLUDES src SOURCES src/pugixml.cpp)
library(zlib AS ZLIB::ZLIB LICENCE LICENSE INCLUDES .
  SOURCES adler32.c *compr*.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c
  DEFINES DYNAMIC_CRC_TABLE)
library(zstd AS PkgConfig::tethys_zstd LICENCE LICENSE INCLUDES lib SOURCES lib/common/*.c lib/decompress/*.c
  DEFINES ZSTD_DISABLE_ASM ZSTD_NO_INLINE HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)

set(minizip "${zlib}/contrib/minizip")
library(minizip AS PkgConfig::tethys_minizip INCLUDES . SOURCES ioapi.c unzip.c zip.c DEFINES USE_FILE32API NOCRYPT)
target_link_libraries(minizip PUBLIC zlib)

file(CONFIGURE OUTPUT "${generated}/stb/stb_vorbis.h" CONTENT "#include <stb_vorbis.c>\n")
file(CONFIGURE OUTPUT "${generated}/stb/images.c" CONTENT "#include <stb_image.h>\n#include <stb_image_write.h>\n")
library(stb AS PkgConfig::tethys_stb LICENCE LICENSE INCLUDES . "${generated}/stb"
  SOURCES stb_vorbis.c "${generated}/stb/images.c"
  DEFINES STB_IMAGE_IMPLEMENTATION STB_IMAGE_WRITE_IMPLEMENTATION)

# As C++, so that an error of Lua runs destructors.
file(READ "${lua}/src/lua.h" header)
string(REGEX MATCH "\\* Copyright \\(C\\) 1994[^/]*/or[^/]*" notice "${header}")
file(CONFIGURE OUTPUT "${generated}/lua.txt" CONTENT "${notice}")
file(GLOB lua_sources "${lua}/src/*.c")
list(FILTER lua_sources EXCLUDE REGEX "/luac?\\.c$")
set_source_files_properties(${lua_sources} PROPERTIES LANGUAGE CXX)
set_source_files_properties("${lua}/src/lvm.c" "${lua}/src/ltable.c" PROPERTIES COMPILE_OPTIONS -O2)
library(lua AS PkgConfig::tethys_lua LICENCE "${generated}/lua.txt" INCLUDES src SOURCES ${lua_sources}
  DEFINES LUA_COMPAT_5_3)

# Only what draws the outlines of TrueType and OpenType fonts.
file(CONFIGURE OUTPUT "${generated}/freetype/modules.h" CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)
]])
file(CONFIGURE OUTPUT "${generated}/freetype/options.h" CONTENT [[
#include <freetype/config/ftoption.h>
#undef FT_CONFIG_OPTION_ADOBE_GLYPH_LIST
#undef FT_CONFIG_OPTION_MAC_FONTS
#undef FT_CONFIG_OPTION_SVG
#undef FT_CONFIG_OPTION_USE_LZW
#undef FT_CONFIG_OPTION_USE_ZLIB
#undef TT_CONFIG_OPTION_BDF
#undef TT_CONFIG_OPTION_COLOR_LAYERS
#undef TT_CONFIG_OPTION_EMBEDDED_BITMAPS
#undef TT_SUPPORT_COLRV1
#ifdef __EMSCRIPTEN__
#undef TT_CONFIG_OPTION_GX_VAR_SUPPORT
#endif
]])
library(freetype AS tethys_libraries::freetype LICENCE docs/FTL.TXT INCLUDES include
  SOURCES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftglyph.c src/base/ftinit.c
          src/base/ftmm.c src/base/ftstroke.c src/base/ftsystem.c src/autofit/autofit.c src/cff/cff.c src/psaux/psaux.c
          src/psnames/psnames.c src/raster/raster.c src/sfnt/sfnt.c src/smooth/smooth.c src/truetype/truetype.c
  DEFINES FT2_BUILD_LIBRARY "FT_CONFIG_MODULES_H=\"${generated}/freetype/modules.h\""
          "FT_CONFIG_OPTIONS_H=\"${generated}/freetype/options.h\"")

library(fribidi AS tethys_libraries::fribidi LGPL LICENCE COPYING INCLUDES lib
  SOURCES lib/fribidi-bidi*.c lib/fribidi-brackets.c lib/fribidi-char-sets-utf8.c lib/fribidi-mirroring.c lib/fribidi-run.c
  DEFINES HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS)
target_compile_definitions(fribidi PUBLIC DONT_HAVE_FRIBIDI_CONFIG_H FRIBIDI_LIB_STATIC)

library(harfbuzz AS PkgConfig::tethys_text LICENCE COPYING INCLUDES src SOURCES src/harfbuzz.cc
  DEFINES HB_NO_AAT HB_NO_CFF HB_OPTIMIZE_SIZE HB_NO_PRAGMA_GCC_DIAGNOSTIC_ERROR)
target_compile_options(harfbuzz PRIVATE -fno-exceptions -fno-rtti)
target_link_libraries(harfbuzz INTERFACE freetype fribidi)

if(WIN32)
  foreach(name IN ITEMS box2d lua stb zlib)
    target_compile_options(${name} PRIVATE -O2)
  endforeach()
  include(windows.cmake)
else()
  # These take little of a frame, and much of a download.
  target_compile_definitions(harfbuzz PRIVATE HB_LEAN)
  target_compile_definitions(stb PRIVATE STBI_NO_HDR STBI_NO_PIC STBI_NO_PNM STBI_NO_PSD)
  foreach(name IN ITEMS fmt freetype harfbuzz minizip pugixml zstd)
    target_compile_options(${name} PRIVATE -Oz)
  endforeach()
endif()

get_directory_property(targets BUILDSYSTEM_TARGETS)
list(FILTER targets EXCLUDE REGEX "_build$")
export(TARGETS ${targets} FILE tethys_libraries-config.cmake)
file(WRITE "${CMAKE_BINARY_DIR}/licences.txt" "${licences}")
