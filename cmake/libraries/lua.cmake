# Lua, with musl's maths in place of the C library's, whose last bits differ between platforms.
set(unary acos asin atan cos cosh exp expm1 log log10 log2 sin sinh tan tanh)
set(binary atan2 pow)
set(helpers __cos __expo2 __math_divzero __math_invalid __math_oflow __math_uflow __math_xflow __rem_pio2 __rem_pio2_large __sin __tan)
set(tables exp_data log2_data log_data pow_data)

set(exact "")
foreach(name IN LISTS unary)
  string(APPEND exact "double tethys_${name}(double);\n")
endforeach()
foreach(name IN LISTS binary)
  string(APPEND exact "double tethys_${name}(double, double);\n")
endforeach()
foreach(name IN LISTS unary binary helpers ITEMS __exp_data __log2_data __log_data __pow_log_data)
  string(APPEND exact "#define ${name} tethys_${name}\n")
endforeach()
file(WRITE "${lua}/src/exact.h" "${exact}")

# These stand in for the rest of musl. Where there is a fused multiply-add, it would use that, and round differently.
set(maths "${lua}/maths")
file(WRITE "${maths}/fp_arch.h" "")
file(WRITE "${maths}/musl.h" [[
#include <math.h>
#include "../src/exact.h"
#define hidden
#undef __FP_FAST_FMA
#ifndef __BYTE_ORDER
#define __LITTLE_ENDIAN 1234
#define __BYTE_ORDER __LITTLE_ENDIAN
#endif
]])
list(TRANSFORM tables APPEND .h OUTPUT_VARIABLE table_headers)
set(files ${unary} ${binary} ${helpers} ${tables})
list(TRANSFORM files APPEND .c)
foreach(file IN LISTS files table_headers ITEMS ../internal/libm.h)
  file(READ "${musl}/src/math/${file}" text)
  # glibc declares some of the helpers for other types, in its own way.
  string(REGEX REPLACE "#include <(endian|features).h>|hidden (float|long double) [^\n]*" "" text "${text}")
  cmake_path(GET file FILENAME name)
  file(WRITE "${maths}/${name}" "#include \"musl.h\"\n${text}")
endforeach()
add_licence(musl "${musl}/COPYRIGHT")

apply_patch("${lua}" "${CMAKE_CURRENT_LIST_DIR}/lua.patch")
file(GLOB sources "${lua}/src/*.c")
list(FILTER sources EXCLUDE REGEX "/luac?\\.c$")
includes_of(opening math.h string.h)
foreach(source IN LISTS sources)
  # As C++, so that an error of Lua runs destructors. Strings compare by their bytes, whatever the locale.
  wrap("${source}pp" "${opening}#define strcoll strcmp\nextern \"C\" {" exact.h "${source}")
endforeach()
set_source_files_properties("${lua}/src/lvm.cpp" "${lua}/src/ltable.cpp" PROPERTIES COMPILE_OPTIONS -O2)
file(READ "${lua}/src/lua.h" header)
string(REGEX MATCH "\\* Copyright \\(C\\) 1994[^/]*/or[^/]*" notice "${header}")
file(WRITE "${lua}/LICENSE" "${notice}")
library(lua LICENCE LICENSE HEADERS src l*.h lua.hpp SOURCES src/*.cpp maths/*.c
  DEFINES LUA_COMPAT_5_3 lua_longjmp=tethys_lua_longjmp $<$<PLATFORM_ID:Linux>:LUA_USE_POSIX> OPTIONS ${for_frames})
