tethys_module(core FLOOR 1 DESKTOP Threads::Threads spdlog::spdlog)
tethys_module(assets FLOOR 2 USES core LINKS
  PkgConfig::tethys_minizip "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>")
tethys_module(input FLOOR 2 USES core)
tethys_module(physics FLOOR 2 USES core LINKS box2d::box2d)
tethys_module(telemetry FLOOR 2 USES core LINKS "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>")
tethys_module(draw FLOOR 3 USES assets LINKS PkgConfig::tethys_stb PkgConfig::tethys_text)
tethys_embed(tethys_draw default_font "${built_in_font}")
tethys_module(audio FLOOR 3 USES assets LINKS PkgConfig::tethys_stb DESKTOP PkgConfig::tethys_openal)
tethys_module(raster FLOOR 4 USES draw telemetry LINKS hwy::hwy)
tethys_module(gl FLOOR 4 USES draw telemetry DESKTOP Threads::Threads ${CMAKE_DL_LIBS})
tethys_embed(tethys_gl quad_vertex_shader gl/quad.vert)
tethys_embed(tethys_gl quad_fragment_shader gl/quad.frag)
tethys_module(scene FLOOR 4 USES draw physics telemetry LINKS hwy::hwy "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>")
tethys_module(tiled FLOOR 5 USES scene LINKS
  b64::b64 pugixml::pugixml ZLIB::ZLIB PkgConfig::tethys_zstd "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>")
tethys_module(objects FLOOR 5 USES input scene)
tethys_module(engine FLOOR 6 USES audio gl input objects raster tiled LINKS
  ZLIB::ZLIB "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>")
tethys_module(platform FLOOR 7 USES engine LINKS "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>" DESKTOP SDL2::SDL2 Threads::Threads)
tethys_module(widgets FLOOR 7 USES engine LINKS "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>")
if(NOT EMSCRIPTEN)
  set(debug_module debug)
  tethys_module(debug FLOOR 7 USES engine LINKS
    PkgConfig::tethys_httplib "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>")
  tethys_embed(tethys_debug dashboard_page debug/dashboard/page.html)
  tethys_embed(tethys_debug dashboard_script debug/dashboard/script.js)
  tethys_embed(tethys_debug dashboard_style debug/dashboard/style.css)
  tethys_embed(tethys_debug uplot_script "${uplot_script}")
  tethys_embed(tethys_debug uplot_style "${uplot_style}")
endif()
tethys_module(host FLOOR 8 USES ${debug_module} platform widgets
  LINKS "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>" DESKTOP "$<BUILD_INTERFACE:CLI11::CLI11>")

add_library(tethys INTERFACE)
add_library(tethys::tethys ALIAS tethys)
target_link_libraries(tethys INTERFACE tethys_host)
if(WIN32)
  target_link_libraries(tethys_gl PRIVATE opengl32)
  # A game opens no console.
  target_link_options(tethys INTERFACE -mwindows)
endif()

tethys_module(testing FLOOR 9 USES host)
add_library(tethys::testing ALIAS tethys_testing)
set_target_properties(tethys_testing PROPERTIES EXPORT_NAME testing)

tethys_module(script FLOOR 10 USES testing LINKS PkgConfig::tethys_lua)
foreach(name IN ITEMS basics modules sandbox tasks)
  tethys_embed(tethys_script lua_${name} script/lua/${name}.lua)
endforeach()
add_library(tethys::script ALIAS tethys_script)
set_target_properties(tethys_script PROPERTIES EXPORT_NAME script)
# For the modules of extensions.
target_link_libraries(tethys_script INTERFACE PkgConfig::tethys_lua)

tethys_module(player FLOOR 11 PROGRAM player USES script LINKS tethys)
if(EMSCRIPTEN)
  tethys_link_for_page(tethys_player "${PROJECT_BINARY_DIR}/player")
else()
  tethys_module(cli FLOOR 11 PROGRAM tethys USES script LINKS CLI11::CLI11 pugixml::pugixml)
  target_compile_definitions(tethys_cli PRIVATE TETHYS_VERSION="${PROJECT_VERSION}")
  tethys_embed(tethys_cli web_page ../web/page.html)
  tethys_add_dlls(tethys_cli)

  if(WIN32)
    set(player_folder "${PROJECT_BINARY_DIR}/player")
  else()
    set(player_folder "${PROJECT_BINARY_DIR}/share/tethys/players/linux")
    configure_file(../cmake/needs.txt "${player_folder}/needs.txt" COPYONLY)
  endif()
  set_target_properties(tethys_player PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${player_folder}")
  target_link_options(tethys_player PRIVATE -s)
  tethys_add_dlls(tethys_player)
  configure_file("${PROJECT_BINARY_DIR}/licences.txt" "${player_folder}/licences.txt" COPYONLY)
  add_dependencies(tethys_cli tethys_player)

  # So that clang-tidy reads these too. Those for Windows need its headers, so its own build reads them.
  if(WIN32)
    file(GLOB other_sources CONFIGURE_DEPENDS */windows/*.cpp)
  else()
    file(GLOB other_sources CONFIGURE_DEPENDS */web/*.cpp)
  endif()
  add_library(platform_sources OBJECT EXCLUDE_FROM_ALL ${other_sources})
  target_include_directories(platform_sources PRIVATE .)
  target_link_libraries(platform_sources PRIVATE tethys_script fmt::fmt SDL2::SDL2)
  tethys_warnings(platform_sources)
endif()

# These include themselves once for each instruction set.
set_source_files_properties(raster/kernels.cpp scene/drawings/particle_pool.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Where GCC knows what a function leaves alone, it calls it from a kernel without clearing the upper halves of the vector
# registers. If that function uses SSE, as the engine's ordinary code does, Intel's processors then stall.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set_source_files_properties(raster/kernels.cpp scene/drawings/particle_pool.cpp PROPERTIES COMPILE_FLAGS -fno-ipa-ra)
endif()
# Under a sanitizer, optimising the upper floors takes far longer than it saves their tests.
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
  foreach(module IN ITEMS debug engine host objects platform script testing widgets)
    target_compile_options(tethys_${module} PRIVATE -O0)
  endforeach()
endif()
# These checks keep every inlined vector in memory, and the kernels then take over a quarter of an hour to compile.
# Their reads and writes are still checked.
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize=address")
  set_source_files_properties(raster/kernels.cpp PROPERTIES COMPILE_OPTIONS
    "-fno-sanitize-address-use-after-scope;-fno-sanitize=null,alignment,object-size,pointer-overflow,vptr")
endif()
# A page is made as small as can be, but for the files in which a frame spends its time.
if(EMSCRIPTEN)
  foreach(module IN ITEMS assets audio core draw engine host input objects platform scene telemetry testing tiled widgets)
    target_compile_options(tethys_${module} PRIVATE $<$<CONFIG:MinSizeRel>:-Oz>)
  endforeach()
  set_source_files_properties(
    draw/canvas_images.cpp scene/collisions/collisions.cpp scene/drawing/depth_sort.cpp scene/drawing/layer_drawing.cpp
    scene/sprites/stepping.cpp PROPERTIES COMPILE_OPTIONS -Os)
  set_source_files_properties(raster/kernels.cpp scene/drawings/particle_pool.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()
