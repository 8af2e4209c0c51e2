# What a desktop needs and a page does not.
library(cli11 LICENCE LICENSE NAMESPACE CLI HEADERS include *.hpp SOURCES src/Precompile.cpp SETTINGS CLI11_COMPILE)

library(spdlog LICENCE LICENSE NAMESPACE spdlog HEADERS include *.h INCLUDES "${made}/include/fmt"
  SOURCES src/async.cpp src/color_sinks.cpp src/spdlog.cpp SETTINGS SPDLOG_COMPILED_LIB SPDLOG_FMT_EXTERNAL
  LINKS tethys_libraries::fmt)

# Its definitions lie between two rules, so that they can be compiled apart. It has TLS only if it is asked to.
file(READ "${httplib}/httplib.h" text)
string(REPEAT - 76 rule)
string(FIND "${text}" "// ${rule}" begin)
string(FIND "${text}" "// ${rule}" end REVERSE)
math(EXPR length "${end} - ${begin}")
string(SUBSTRING "${text}" ${begin} ${length} definitions)
string(REPLACE "${definitions}" "" declarations "${text}")
string(REPLACE "inline " "" definitions "${definitions}")
file(WRITE "${httplib}/apart/httplib.h" "${declarations}")
file(WRITE "${httplib}/apart/httplib.cpp" "#include \"httplib.h\"\nnamespace httplib {\n${definitions}}\n")
library(httplib LICENCE LICENSE NAMESPACE httplib HEADERS apart httplib.h SOURCES apart/httplib.cpp
  LINKS $<$<PLATFORM_ID:Windows>:ws2_32>)

file(COPY "${uplot}/dist/uPlot.iife.min.js" "${uplot}/dist/uPlot.min.css" DESTINATION "${made}/share")
add_licence(uPlot "${uplot}/LICENSE")

# It is in no game, so it keeps its names.
add_library(gtest STATIC "${gtest}/googlemock/src/gmock-all.cc" "${gtest}/googlemock/src/gmock_main.cc"
  "${gtest}/googletest/src/gtest-all.cc")
foreach(part IN ITEMS googlemock googletest)
  target_include_directories(gtest PRIVATE "${gtest}/${part}" "${gtest}/${part}/include")
  file(COPY "${gtest}/${part}/include/" DESTINATION "${made}/include/gtest")
endforeach()
target_compile_options(gtest PRIVATE -O0)
set_target_properties(gtest PROPERTIES ARCHIVE_OUTPUT_DIRECTORY "${made}/lib")
add_import(gtest "\${CMAKE_CURRENT_LIST_DIR}/lib/libgtest.a")

# The target `system` has what every module needs of it.
file(MAKE_DIRECTORY "${made}/include/system")
if(WIN32)
  include(windows.cmake)
else()
  add_import(system "-pthread;${CMAKE_DL_LIBS};m")
endif()
