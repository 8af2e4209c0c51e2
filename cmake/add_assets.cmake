# tethys_add_assets(TARGET FOLDER)
#
# Links FOLDER beside the program as PROGRAM-assets, which a game mounts when it starts. A link, not
# a copy, so that a level saved in Tiled is seen without building again.
#
# For the browser, it makes the folder TARGET in the build folder, with the page and a pack of FOLDER.
function(tethys_add_assets target folder)
  cmake_path(ABSOLUTE_PATH folder)
  if(EMSCRIPTEN)
    tethys_add_page(${target} "${folder}")
    return()
  endif()
  add_custom_command(TARGET ${target} POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -E create_symlink "${folder}"
            "$<TARGET_FILE_DIR:${target}>/$<TARGET_FILE_BASE_NAME:${target}>-assets"
    VERBATIM)
endfunction()

include("${CMAKE_CURRENT_LIST_DIR}/page.cmake")
