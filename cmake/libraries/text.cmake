# The libraries that make and draw text.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 20)
  # That compiler refuses how this version checks its own formats as they are compiled.
  set(unchecked_formats FMT_CONSTEVAL)
endif()
library(fmt LICENCE LICENSE.rst NAMESPACE fmt HEADERS include *.h SOURCES src/format.cc SETTINGS ${unchecked_formats}
  DEFINES "FMT_STATIC_THOUSANDS_SEPARATOR=','" OPTIONS ${for_loading})

library(sheenbidi LICENCE LICENSE HEADERS Headers *.h SOURCES Source/SheenBidi.c INCLUDES Source
  DEFINES SB_CONFIG_UNITY SB_CONFIG_DISABLE_SCRATCH_MEMORY OPTIONS ${for_loading})

library(unibreak LICENCE LICENCE HEADERS src *.h
  SOURCES src/eastasianwidthdef.c src/emojidef.c src/graphemebreak.c src/linebreak.c src/linebreakdata.c src/linebreakdef.c
          src/unibreakbase.c src/unibreakdef.c
  OPTIONS ${for_loading})

includes_of(standard algorithm atomic cassert cerrno cfloat climits clocale cmath cstdarg cstddef cstdio cstdlib cstring
  fcntl.h functional inttypes.h memory mutex new stdint.h sys/stat.h sys/types.h type_traits unistd.h utility)
if(WIN32)
  string(APPEND standard "#define WIN32_LEAN_AND_MEAN 1\n#include <windows.h>\n")
endif()
# It names ::OT and specialises std::hash, which inside this namespace need stand-ins.
wrap("${harfbuzz}/all.cpp" "${standard}namespace tethys_harfbuzz::OT {}
namespace OT = tethys_harfbuzz::OT;
namespace tethys_harfbuzz {
namespace std { using namespace ::std; template <class Key> struct hash : ::std::hash<Key> {}; }" harfbuzz.cc)
# A page's lean build draws colour emoji too.
file(WRITE "${harfbuzz}/src/config-override.h" "#undef HB_NO_BITMAP\n#undef HB_NO_COLOR\n")
library(harfbuzz LICENCE COPYING HEADERS src hb*.h SOURCES all.cpp
  DEFINES HAVE_CONFIG_OVERRIDE_H HB_NO_AAT HB_NO_CFF HB_NO_DRAW HB_NO_MATH HB_NO_PAINT HB_NO_SETLOCALE
          HB_NO_PRAGMA_GCC_DIAGNOSTIC_ERROR "$<$<PLATFORM_ID:Emscripten>:HB_LEAN$<SEMICOLON>HB_OPTIMIZE_SIZE>"
  OPTIONS -fno-exceptions -fno-rtti ${for_loading})

# Only what draws the built-in font. src/draw/text/opentype.cpp adds what other TrueType and OpenType fonts need.
file(WRITE "${freetype}/include/tethys_modules.h" [[
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)
]])
file(WRITE "${freetype}/include/tethys_options.h" [[
#include <freetype/config/ftoption.h>
#undef FT_CONFIG_OPTION_ADOBE_GLYPH_LIST
#undef FT_CONFIG_OPTION_ENVIRONMENT_PROPERTIES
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
library(freetype LICENCE docs/FTL.TXT HEADERS include *.h
  SOURCES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftglyph.c src/base/ftinit.c
          src/base/ftmm.c src/base/ftstroke.c src/base/ftsystem.c src/autofit/autofit.c src/cff/cff.c src/psaux/psaux.c
          src/psnames/psnames.c src/raster/raster.c src/sfnt/sfnt.c src/smooth/smooth.c src/truetype/truetype.c
  DEFINES FT2_BUILD_LIBRARY "FT_CONFIG_MODULES_H=\"tethys_modules.h\"" "FT_CONFIG_OPTIONS_H=\"tethys_options.h\""
  OPTIONS ${for_readers})

file(COPY "${dejavu}/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf" DESTINATION "${made}/share")
add_licence(DejaVu "${dejavu}/usr/share/doc/fonts-dejavu-core/copyright")

# For the dungeon, with their licences. They are in no program.
file(COPY "${misaki}/usr/share/fonts/truetype/misaki/misaki_gothic_2nd.ttf" DESTINATION "${made}/share")
file(COPY_FILE "${misaki}/usr/share/doc/fonts-misaki/copyright" "${made}/share/misaki-licence.txt")
file(COPY_FILE "${dejavu}/usr/share/doc/fonts-dejavu-core/copyright" "${made}/share/DejaVu-licence.txt")
