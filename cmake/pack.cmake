# Warns of FILES whose names Windows cannot hold or tell apart.
function(tethys_check_names folder files)
  foreach(file IN LISTS files)
    string(TOLOWER "${file}" lower)
    string(MD5 key "${lower}")
    if(DEFINED seen_${key})
      message(WARNING "${folder}/${file}: Windows cannot tell it from \"${seen_${key}}\"")
    elseif(lower MATCHES "[<>:\"|?*]|[. ](/|$)|(^|/)(con|prn|aux|nul|com[1-9]|lpt[1-9])([./]|$)")
      message(WARNING "${folder}/${file}: Windows cannot hold this name")
    endif()
    set(seen_${key} "${file}")
  endforeach()
endfunction()

# The target TARGET_pack makes the pack OUTPUT of all in ASSETS but hidden files.
function(tethys_add_pack target assets output)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS FOLLOW_SYMLINKS RELATIVE "${assets}" "${assets}/*")
  list(FILTER files EXCLUDE REGEX "(^|/)\\.")
  if(WIN32)
    tethys_check_names("${assets}" "${files}")
  endif()
  list(TRANSFORM files PREPEND "${assets}/" OUTPUT_VARIABLE sources)
  set(draft "${CMAKE_CURRENT_BINARY_DIR}/${target}-pack")
  file(CONFIGURE OUTPUT "${draft}.json" CONTENT "{\"version\": 1}\n")
  list(JOIN files "\n" lines)
  file(WRITE "${draft}.new" "tethys-pack.json\n${lines}\n")
  configure_file("${draft}.new" "${draft}.txt" COPYONLY)
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${draft}"
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${assets}" "${draft}"
    COMMAND "${CMAKE_COMMAND}" -E copy "${draft}.json" "${draft}/tethys-pack.json"
    COMMAND "${CMAKE_COMMAND}" -E chdir "${draft}" "${CMAKE_COMMAND}" -E tar cf "${output}" --format=zip "--files-from=${draft}.txt"
    DEPENDS ${sources} "${draft}.txt"
    COMMENT "Packing the assets of ${target}"
    VERBATIM)
  add_custom_target(${target}_pack DEPENDS "${output}")
endfunction()
