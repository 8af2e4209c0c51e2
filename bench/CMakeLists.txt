# The peers are the system's own.
find_package(PkgConfig REQUIRED)
pkg_check_modules(pixman REQUIRED QUIET IMPORTED_TARGET pixman-1)
pkg_check_modules(sdl2_ttf REQUIRED QUIET IMPORTED_TARGET SDL2_ttf)
pkg_check_modules(stock_lua REQUIRED QUIET IMPORTED_TARGET lua5.4)

add_library(stock_lua OBJECT "${CMAKE_CURRENT_SOURCE_DIR}/stock/stock_lua.cpp")
tethys_warnings(stock_lua)
target_include_directories(stock_lua PRIVATE .)
target_link_libraries(stock_lua PRIVATE PkgConfig::stock_lua)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tethys-bench ${sources} "${PROJECT_SOURCE_DIR}/tests/support/allocation_count.cpp")
tethys_warnings(tethys-bench)
target_link_libraries(tethys-bench PRIVATE
  stock_lua tethys_script tethys_libraries::box2d tethys_libraries::cli11 tethys_libraries::highway tethys_libraries::zlib
  PkgConfig::pixman PkgConfig::sdl2_ttf)
tethys_settings(tethys-bench)
target_include_directories(tethys-bench PRIVATE ../tests)
target_compile_definitions(tethys-bench PRIVATE TETHYS_DEFAULT_FONT="${whole_font}"
  TETHYS_BENCH="${CMAKE_CURRENT_SOURCE_DIR}")

# Debian has neither of these. See docs/performance.md.
find_package(blend2d CONFIG QUIET)
if(blend2d_FOUND)
  set_source_files_properties(blend2d_drawings.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS -DTETHYS_HAS_BLEND2D)
  target_link_libraries(tethys-bench PRIVATE blend2d::blend2d)
endif()
set(TETHYS_SKIA "" CACHE PATH "The folder in which conda-forge's libskia is installed")
if(TETHYS_SKIA)
  pkg_check_modules(freetype REQUIRED QUIET IMPORTED_TARGET freetype2)
  set_source_files_properties(skia_cloth.cpp skia_drawings.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS "-DTETHYS_HAS_SKIA;-isystem;${TETHYS_SKIA}/include/skia")
  target_link_libraries(tethys-bench PRIVATE "${TETHYS_SKIA}/lib/libskia.so" PkgConfig::freetype)
endif()

if(TETHYS_BUILD_EXAMPLES)
  add_executable(tethys-soak "${CMAKE_CURRENT_SOURCE_DIR}/soak/main.cpp")
  tethys_warnings(tethys-soak)
  target_link_libraries(tethys-soak PRIVATE platformer_game tethys_script tethys_libraries::fmt)
  target_compile_definitions(tethys-soak PRIVATE TETHYS_EXAMPLES="${PROJECT_SOURCE_DIR}/examples")
endif()
