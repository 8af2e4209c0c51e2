# The functions for a game's CMakeLists.txt.
include("${CMAKE_CURRENT_LIST_DIR}/pack.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/page.cmake")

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
  if(EMSCRIPTEN)
    tethys_add_page(${target} "${folder}")
    return()
  endif()
  set(pack "${CMAKE_CURRENT_BINARY_DIR}/${target}-pack.zip")
  tethys_add_pack(${target} "${folder}" "${pack}")
  set_target_properties(${target} PROPERTIES TETHYS_PACK "${pack}")
  set(beside "$<TARGET_FILE_DIR:${target}>/$<TARGET_FILE_BASE_NAME:${target}>-assets")
  if(WIN32)
    add_dependencies(${target} ${target}_pack)
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${pack}")
    add_custom_command(TARGET ${target} POST_BUILD COMMAND "${CMAKE_COMMAND}" -E copy "${pack}" "${beside}.zip" VERBATIM)
  else()
    add_custom_command(TARGET ${target} POST_BUILD COMMAND "${CMAKE_COMMAND}" -E create_symlink "${folder}" "${beside}" VERBATIM)
  endif()
endfunction()

# tethys_add_export(TARGET), after any tethys_add_assets
#
# Makes TARGET-windows.zip or TARGET-linux.zip in the build folder, with all that a player needs: the program, its
# pack and the licences. For Windows that is part of every build, and for Linux it is the target TARGET_export.
function(tethys_add_export target)
  if(EMSCRIPTEN)
    return()
  endif()
  string(TOLOWER "${CMAKE_SYSTEM_NAME}" system)
  set(zip "${CMAKE_BINARY_DIR}/${target}-${system}.zip")
  set(draft "${CMAKE_CURRENT_BINARY_DIR}/${target}-export")
  get_property(licences GLOBAL PROPERTY TETHYS_LICENCES)
  get_property(pack TARGET ${target} PROPERTY TETHYS_PACK)

  set(names licences.txt "$<TARGET_FILE_NAME:${target}>")
  set(add_pack "")
  if(pack)
    set(name "$<TARGET_FILE_BASE_NAME:${target}>-assets.zip")
    list(APPEND names "${name}")
    set(add_pack COMMAND "${CMAKE_COMMAND}" -E copy "${pack}" "${draft}/${name}")
  endif()
  add_custom_command(OUTPUT "${zip}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${draft}"
    COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:${target}>" "${licences}" "${draft}"
    COMMAND "${CMAKE_STRIP}" "${draft}/$<TARGET_FILE_NAME:${target}>"
    ${add_pack}
    COMMAND "${CMAKE_COMMAND}" -E chdir "${draft}" "${CMAKE_COMMAND}" -E tar cf "${zip}" --format=zip -- ${names}
    DEPENDS ${target} "${licences}" ${pack}
    COMMENT "Exporting ${zip}"
    VERBATIM)
  if(WIN32)
    add_custom_target(${target}_export ALL DEPENDS "${zip}")
  else()
    add_custom_target(${target}_export DEPENDS "${zip}")
  endif()
  if(pack)
    add_dependencies(${target}_export ${target}_pack)
  endif()
endfunction()
