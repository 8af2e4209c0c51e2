# Parsing headers would take a third of the time of a build.
set(common_headers algorithm array atomic charconv cmath condition_variable deque filesystem functional map memory mutex optional
  set span string thread variant vector fmt/core.h tethys/core/error.hpp tethys/core/geometry.hpp tethys/core/signal.hpp)
tethys_precompile(core ${common_headers})
tethys_precompile(engine ${common_headers} engine/engine_state.hpp)

tethys_module(core FLOOR 1 HEADERS core LINKS json DESKTOP spdlog)
tethys_module(assets FLOOR 2 HEADERS core USES core LINKS zlib
  EXPORTS files folder_walk pack read_log)
tethys_module(input FLOOR 2 HEADERS core USES core
  EXPORTS action_set backlog device input_state player_input random_player shortcuts)
tethys_module(physics FLOOR 2 HEADERS core USES core LINKS box2d
  EXPORTS body collision_world convex_pieces packed_grid rigid/rows rigid/solver shapes spatial_index)
tethys_module(telemetry FLOOR 2 HEADERS core USES core
  EXPORTS budget collector hot_lines report run_record)
tethys_module(net FLOOR 2 HEADERS core USES core DESKTOP b64 enet md wslay
  EXPORTS address faults memory_network messages rate_limits relay session transport transports)
# On Windows, ENet brings the system's macros.
set_source_files_properties(net/desktop/enet_transport.cpp net/desktop/socket.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
tethys_module(interpreter FLOOR 2 HEADERS core USES core LINKS lua
  EXPORTS code inspector interpreter lists order)
tethys_module(pictures FLOOR 2 HEADERS core USES core LINKS nanosvg pugixml stb webp zlib READERS aseprite svg webp
  EXPORTS picture_file picture_limits sheet_notes)
tethys_module(draw FLOOR 3 HEADERS core USES assets pictures LINKS freetype harfbuzz pugixml sheenbidi stb unibreak zlib READERS opentype
  EXPORTS cached_instance commands edges figures filters flipping image_quad image_swarm meshes mipmaps nine_slice outlines outlining
    packed_frames paint_access picture_bitmaps png_mark recording shader_code shader_state sheet_filters shelf_packer snapping
    stamp stamping text/coverage text/font_file text/laid_text text/markup text/typeface texture tiles triangles)
tethys_embed(tethys_draw default_font "${built_in_font}")
tethys_module(audio FLOOR 3 HEADERS core USES assets LINKS miniaudio opusfile stb READERS flac mp3 opus vorbis
  EXPORTS loudspeaker mixer running sound_file)
tethys_module(language FLOOR 4 HEADERS core USES draw
  EXPORTS catalog translations_state)
tethys_module(raster FLOOR 4 HEADERS core USES draw telemetry LINKS highway)
tethys_module(gl FLOOR 4 HEADERS core USES draw telemetry
  EXPORTS device session)
tethys_embed(tethys_gl filter_vertex_shader gl/filter.vert)
tethys_embed(tethys_gl filter_fragment_shader gl/filter.frag)
tethys_embed(tethys_gl mesh_vertex_shader gl/mesh.vert)
tethys_embed(tethys_gl mesh_fragment_shader gl/mesh.frag)
tethys_embed(tethys_gl quad_vertex_shader gl/quad.vert)
tethys_embed(tethys_gl quad_fragment_shader gl/quad.frag)
tethys_module(world FLOOR 4 HEADERS core USES draw physics telemetry PUBLIC scene/movement scene/shape scene/tile
  EXPORTS collisions/collider_forms collisions/collisions collisions/level_watch collisions/solidity collisions/tile_terrain
    rigid/rigid_bodies saved_system sprites/sprite_fields sprites/sprite_rows sprites/systems tiles/tile_catalog world wrapping)
tethys_module(renderers FLOOR 5 HEADERS core USES gl raster PUBLIC engine/renderer
  EXPORTS offscreen)
tethys_module(navigation FLOOR 5 HEADERS core USES world
  EXPORTS crowds path_job routes)
tethys_module(sheets FLOOR 5 HEADERS core USES world
  EXPORTS sheet_state)
tethys_module(scene FLOOR 6 HEADERS core USES navigation sheets LINKS highway
  EXPORTS description drawings/drawing_set drawings/text_reveal effect_channels frame_time map_origin scene_state sight/sight
    simulation sprites/lifetime wobble)
tethys_module(view FLOOR 7 HEADERS core USES raster scene PUBLIC scene/camera scene/view scene/view_manager
  EXPORTS drawing_costs drawing_painter effect_drawing view_state)
tethys_module(maps FLOOR 7 HEADERS core USES scene LINKS b64 pugixml zlib zstd PUBLIC tiled/load_map READERS ldtk
  EXPORTS formats map_merge)
tethys_module(objects FLOOR 7 HEADERS core USES input scene
  EXPORTS object_world script_message)
tethys_module(history FLOOR 8 HEADERS core USES input scene LINKS zlib
  EXPORTS history release replay/journal)
tethys_module(saving FLOOR 8 HEADERS core USES audio maps objects view LINKS zlib
  EXPORTS legacy loading save_file save_writer)
target_compile_definitions(tethys_history PRIVATE TETHYS_PLATFORM="${tethys_platform}" TETHYS_VERSION="${PROJECT_VERSION}")
tethys_module(engine FLOOR 9 HEADERS engine USES history language renderers saving
  EXPORTS engine_state icon json_file pack_rules rollback setting_list surface_metrics transcript user_files)
tethys_module(platform FLOOR 10 HEADERS engine USES engine DESKTOP sdl
  EXPORTS desktop/error_box desktop/program_path event_queue user_folder web/page)
tethys_module(rewinding FLOOR 10 HEADERS engine USES engine
  EXPORTS timeline_tool)
tethys_module(widgets FLOOR 10 HEADERS engine USES engine
  EXPORTS finding phrases)
if(NOT EMSCRIPTEN)
  set(debug_module debug)
  tethys_module(debug FLOOR 11 HEADERS engine USES rewinding LINKS httplib
    EXPORTS bounded_server debug_server gatekeeper)
  tethys_embed(tethys_debug dashboard_page debug/dashboard/page.html)
  tethys_embed(tethys_debug dashboard_script debug/dashboard/script.js)
  tethys_embed(tethys_debug dashboard_style debug/dashboard/style.css)
  tethys_embed(tethys_debug uplot_script "${tethys_libraries_folder}/share/uPlot.iife.min.js")
  tethys_embed(tethys_debug uplot_style "${tethys_libraries_folder}/share/uPlot.min.css")
endif()
tethys_module(host FLOOR 12 HEADERS engine USES ${debug_module} net platform rewinding widgets LINKS zlib DESKTOP cli11
  PUBLIC net/net
  EXPORTS desktop/flags desktop/identity desktop/interrupts desktop/message_box game_origin online/match online/request outputs
    surroundings)

add_library(tethys INTERFACE)
add_library(tethys::tethys ALIAS tethys)
target_link_libraries(tethys INTERFACE tethys_host)
if(WIN32)
  target_link_libraries(tethys_gl PRIVATE opengl32)
endif()
if(MINGW)
  # A game opens no console.
  target_link_options(tethys INTERFACE -mwindows)
endif()

tethys_module(testing FLOOR 13 HEADERS engine USES host)
add_library(tethys::testing ALIAS tethys_testing)
set_target_properties(tethys_testing PROPERTIES EXPORT_NAME testing)

tethys_module(script FLOOR 14 HEADERS engine USES interpreter testing LINKS lua
  EXPORTS binder bindings/table_walk convert frames inspection project runtime script_component test_runner vm)
foreach(name IN ITEMS files loaded_jobs modules sequences tasks)
  tethys_embed(tethys_script lua_${name} script/lua/${name}.lua)
endforeach()
# So that a change to one of the bindings is tested soon.
set_target_properties(tethys_script PROPERTIES UNITY_BUILD_BATCH_SIZE 16)
add_library(tethys::script ALIAS tethys_script)
set_target_properties(tethys_script PROPERTIES EXPORT_NAME script)
# For the modules of extensions.
target_link_libraries(tethys_script INTERFACE tethys_libraries::lua)

tethys_module(player FLOOR 16 HEADERS engine PROGRAM player USES script)
target_link_libraries(tethys_player PRIVATE tethys)
if(EMSCRIPTEN)
  tethys_link_for_page(tethys_player "${PROJECT_BINARY_DIR}/player")
  tethys_share_with_readers(tethys_player)
else()
  tethys_module(debugger FLOOR 15 HEADERS engine USES script
    EXPORTS console/console dap/channel dap/session)
  tethys_module(cli FLOOR 16 HEADERS engine PROGRAM tethys USES debugger LINKS cli11 httplib pugixml zlib)
  # On Windows, httplib brings the system's macros.
  set_source_files_properties(cli/serve.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  tethys_embed(tethys_cli left_out_names cli/packing/left_out.txt)
  tethys_embed(tethys_cli lua_annotations ../lua/tethys.lua)
  tethys_embed(tethys_cli lua_reference ../docs/lua-reference.md)
  tethys_embed(tethys_cli web_page ../web/page.html)
  tethys_embed(tethys_cli web_worker ../web/offline.js)
  tethys_embed(tethys_cli new_icon ../templates/icon.png)
  tethys_embed(tethys_cli new_settings ../templates/tethys.json)
  tethys_embed(tethys_cli new_lua_main ../templates/lua/main.lua)
  tethys_embed(tethys_cli new_lua_hero ../templates/lua/hero.lua)
  tethys_embed(tethys_cli new_lua_gem ../templates/lua/gem.lua)
  tethys_embed(tethys_cli new_lua_test ../templates/lua/main_test.lua)
  tethys_embed(tethys_cli new_lua_editor ../templates/lua/luarc.json)
  tethys_embed(tethys_cli new_vscode_launch ../templates/vscode/launch.json)
  tethys_embed(tethys_cli new_vscode_manifest ../templates/vscode/package.json)
  tethys_embed(tethys_cli new_vscode_extension ../templates/vscode/extension.js)
  tethys_embed(tethys_cli new_cpp_build ../templates/cpp/CMakeLists.txt)
  tethys_embed(tethys_cli new_cpp_game ../templates/cpp/game.hpp)
  tethys_embed(tethys_cli new_cpp_main ../templates/cpp/main.cpp)
  tethys_embed(tethys_cli new_cpp_test ../templates/cpp/test.cpp)
  tethys_embed(tethys_cli new_map ../examples/first_program/assets/island.tmx)
  tethys_embed(tethys_cli new_tiles ../examples/first_program/assets/island.png)
  tethys_embed(tethys_cli new_hero_picture ../examples/first_program/assets/hero.png)
  tethys_embed(tethys_cli new_gem_picture ../examples/platformer/assets/gem.png)
  tethys_embed(tethys_cli new_gem_sound ../examples/platformer/assets/gem.wav)

  set(player_folder "${PROJECT_BINARY_DIR}/player")
  set_target_properties(tethys_player PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${player_folder}")
  target_link_options(tethys_player PRIVATE $<${gcc_or_clang}:-s>)
  configure_file("${PROJECT_BINARY_DIR}/licences.txt" "${player_folder}/licences.txt" COPYONLY)
  add_dependencies(tethys_cli tethys_player)
  if(NOT CMAKE_HOST_WIN32)
    # Where `tethys export` looks for it. `./dev linux` puts its own in the place of this one, until this is built again.
    set(players "${PROJECT_BINARY_DIR}/share/tethys/players")
    add_custom_command(TARGET tethys_player POST_BUILD VERBATIM
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${players}"
      COMMAND "${CMAKE_COMMAND}" -E rm -rf "${players}/${tethys_platform}"
      COMMAND "${CMAKE_COMMAND}" -E create_symlink ../../../player "${players}/${tethys_platform}")
  endif()
endif()

tethys_write_header_lists()

# So that clang-tidy reads the sources of the other platforms too.
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CROSSCOMPILING)
  foreach(platform IN ITEMS web windows)
    file(GLOB sources CONFIGURE_DEPENDS */${platform}/*.cpp */*/${platform}/*.cpp)
    add_library(${platform}_sources OBJECT EXCLUDE_FROM_ALL ${sources})
    tethys_settings(${platform}_sources)
    tethys_lint(${platform}_sources ${lint_for_${platform}})
  endforeach()
endif()

# Each of these offers itself as the program starts, and so must be linked only if the game calls it.
set_source_files_properties(engine/saving/saves.cpp scene/navigation/crowd.cpp scene/navigation/layer_paths.cpp
  scene/navigation/wayfinder.cpp scene/rigid_bodies.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# These include themselves once for each instruction set.
set_source_files_properties(raster/kernels.cpp scene/drawings/particle_pool.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
# Where GCC knows what a function leaves alone, it calls it from a kernel without clearing the upper halves of the vector
# registers. If that function uses SSE, as the engine's ordinary code does, Intel's processors then stall.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set_source_files_properties(raster/kernels.cpp scene/drawings/particle_pool.cpp PROPERTIES COMPILE_FLAGS -fno-ipa-ra)
  # It would also move the counters of loops into vector registers, where they wait behind the pixels.
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    set_property(SOURCE raster/kernels.cpp APPEND_STRING PROPERTY COMPILE_FLAGS " -mno-stv")
  endif()
endif()
# A frame spends its time below these, which mostly call other code. Optimising them further only slows the build, and under
# a sanitizer it takes far longer than it saves their tests.
set(level -O1)
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
  set(level -O0)
endif()
foreach(module IN ITEMS engine_headers cli debug debugger engine host platform player rewinding script testing widgets)
  if(TARGET tethys_${module})
    target_compile_options(tethys_${module} PRIVATE $<$<AND:$<CONFIG:Release>,${gcc_or_clang}>:${level}>)
  endif()
endforeach()
# These checks keep every inlined vector in memory, and the kernels then take over a quarter of an hour to compile.
# Their reads and writes are still checked.
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize=address")
  set_source_files_properties(raster/kernels.cpp PROPERTIES COMPILE_OPTIONS
    "-fno-sanitize-address-use-after-scope;-fno-sanitize=null,alignment,object-size,pointer-overflow,vptr")
endif()
# With Clang even those take too long, and the kernels read no file.
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "fuzzer")
  set_source_files_properties(raster/kernels.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
endif()
# A page is made as small as can be, but for the files in which a frame spends its time.
if(EMSCRIPTEN)
  foreach(module IN ITEMS assets audio core draw engine gl history host input language maps navigation net objects physics pictures platform renderers rewinding saving scene
                          sheets telemetry testing view widgets world)
    target_compile_options(tethys_${module} PRIVATE $<$<CONFIG:MinSizeRel>:-Oz>)
  endforeach()
  set_source_files_properties(
    draw/canvas_images.cpp world/collisions/collisions.cpp view/depth_sort.cpp view/layer_drawing.cpp view/sprite_finder.cpp
    world/sprites/stepping.cpp gl/painter.cpp gl/quad_batch.cpp physics/body_index.cpp physics/collision_world.cpp
    navigation/crowds.cpp navigation/flow_field.cpp navigation/uniform_search.cpp
    physics/overlaps.cpp physics/packed_grid.cpp physics/shapes.cpp physics/sliding.cpp PROPERTIES COMPILE_OPTIONS -Os)
  set_source_files_properties(raster/kernels.cpp scene/drawings/particle_pool.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()
