# tethys_add_assets(TARGET FOLDER)
#
# Links FOLDER beside the program as PROGRAM-assets, which a game mounts when it starts. A link, not
# a copy, so that a level saved in Tiled is seen without building again.
function(tethys_add_assets target folder)
  cmake_path(ABSOLUTE_PATH folder)
  add_custom_command(TARGET ${target} POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -E create_symlink "${folder}"
            "$<TARGET_FILE_DIR:${target}>/$<TARGET_FILE_BASE_NAME:${target}>-assets"
    VERBATIM)
endfunction()
