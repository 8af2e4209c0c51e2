# The functions for a game's CMakeLists.txt. Packs and exports are made by the `tethys` program, as those of a Lua game are.
include("${CMAKE_CURRENT_LIST_DIR}/page.cmake")

# Sets RESULT to the target or the path of a `tethys` that runs on this computer.
function(tethys_find_program result)
  if(TARGET tethys_cli AND NOT CMAKE_CROSSCOMPILING)
    set(${result} tethys_cli PARENT_SCOPE)
    return()
  endif()
  get_property(installed GLOBAL PROPERTY TETHYS_BIN_FOLDER)
  find_program(TETHYS_PROGRAM tethys HINTS ${installed} NO_CMAKE_FIND_ROOT_PATH DOC "The tethys program, which packs and exports")
  if(NOT TETHYS_PROGRAM)
    message(FATAL_ERROR "Packing and exporting need the `tethys` program of this computer: put it on the PATH, or set TETHYS_PROGRAM")
  endif()
  set(${result} "${TETHYS_PROGRAM}" PARENT_SCOPE)
endfunction()

# Sets RESULT to the files in FOLDER whose change calls for a new pack, and to one that changes when any comes or goes.
function(tethys_watch_assets result target folder)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS FOLLOW_SYMLINKS "${folder}/*")
  set(list "${CMAKE_CURRENT_BINARY_DIR}/${target}-assets.txt")
  file(WRITE "${list}.new" "${found}")
  file(COPY_FILE "${list}.new" "${list}" ONLY_IF_DIFFERENT)
  set(files "${list}")
  foreach(file IN LISTS found)
    # An editor's lock may be a link to nothing.
    if(EXISTS "${file}")
      list(APPEND files "${file}")
    endif()
  endforeach()
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

# Makes the page of TARGET, in the folder of that name in the build folder.
function(tethys_add_page target folder)
  tethys_find_program(tethys)
  tethys_watch_assets(assets ${target} "${folder}")
  tethys_link_for_page(${target} "${CMAKE_CURRENT_BINARY_DIR}/${target}-program")
  file(GLOB template CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/page.html")
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${tethys}" ${assets} ${template})
  list(TRANSFORM template PREPEND "--page=")
  set(absent "${CMAKE_CURRENT_BINARY_DIR}/${target}-absent-readers.cc")
  add_custom_command(OUTPUT "${absent}" COMMAND "${tethys}" absent-readers "${folder}" -o "${absent}"
    DEPENDS "${tethys}" ${assets} VERBATIM)
  target_sources(${target} PRIVATE "${absent}")
  set_source_files_properties("${absent}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM
    COMMAND "${tethys}" export "${folder}" --web "--program=$<TARGET_FILE:${target}>" ${template} -o "${CMAKE_BINARY_DIR}/${target}")
endfunction()

# tethys_add_assets(TARGET FOLDER)
#
# Links FOLDER beside the program as PROGRAM-assets, which a game mounts when it starts. A link, not
# a copy, so that a level saved in Tiled is seen without building again.
#
# For Windows, it puts a pack of FOLDER there, as PROGRAM-assets.zip. For the browser, it makes the folder TARGET in
# the build folder, with the page and such a pack.
function(tethys_add_assets target folder)
  cmake_path(ABSOLUTE_PATH folder)
  if(NOT IS_DIRECTORY "${folder}")
    message(FATAL_ERROR "tethys_add_assets: ${folder} is not a folder")
  endif()
  set_target_properties(${target} PROPERTIES TETHYS_ASSETS "${folder}")
  set(beside "$<TARGET_FILE_DIR:${target}>/$<TARGET_FILE_BASE_NAME:${target}>-assets")
  if(EMSCRIPTEN)
    tethys_add_page(${target} "${folder}")
  elseif(WIN32)
    tethys_find_program(tethys)
    tethys_watch_assets(assets ${target} "${folder}")
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${assets})
    add_custom_command(TARGET ${target} POST_BUILD COMMAND "${tethys}" pack --cpp "${folder}" -o "${beside}.zip" VERBATIM)
  else()
    add_custom_command(TARGET ${target} POST_BUILD COMMAND "${CMAKE_COMMAND}" -E create_symlink "${folder}" "${beside}" VERBATIM)
  endif()
endfunction()

# tethys_add_export(TARGET), after any tethys_add_assets
#
# Makes TARGET-PLATFORM.zip in the build folder, with all that a player needs: the program, its pack and the licences.
# For Windows or another computer that is part of every build, and otherwise it is the target TARGET_export.
function(tethys_add_export target)
  if(EMSCRIPTEN)
    return()
  endif()
  tethys_find_program(tethys)
  get_property(platform GLOBAL PROPERTY TETHYS_PLATFORM)
  get_property(licences GLOBAL PROPERTY TETHYS_LICENCES)
  get_property(folder TARGET ${target} PROPERTY TETHYS_ASSETS)
  set(assets "")
  if(folder)
    tethys_watch_assets(assets ${target} "${folder}")
  endif()
  set(zip "${CMAKE_BINARY_DIR}/${target}-${platform}.zip")
  set(draft "${CMAKE_CURRENT_BINARY_DIR}/${target}-export")
  set(program "${draft}/$<TARGET_FILE_NAME:${target}>")
  add_custom_command(OUTPUT "${zip}"
    COMMAND "${CMAKE_COMMAND}" -E rm -f "${zip}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${draft}"
    COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:${target}>" "${licences}" "${draft}"
    COMMAND "${CMAKE_STRIP}" "${program}"
    COMMAND "${tethys}" export ${folder} --${platform} "--program=${program}" -o "${zip}"
    DEPENDS ${target} "${tethys}" "${licences}" ${assets}
    COMMENT "Exporting ${zip}"
    VERBATIM)
  if(WIN32 OR CMAKE_CROSSCOMPILING)
    add_custom_target(${target}_export ALL DEPENDS "${zip}")
  else()
    add_custom_target(${target}_export DEPENDS "${zip}")
  endif()
endfunction()
