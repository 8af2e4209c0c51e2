# Warns of FILES, and of their folders, whose names Windows cannot hold or tell apart.
function(tethys_check_names folder files)
  set(folders ${files})
  while(folders)
    list(FILTER folders INCLUDE REGEX "/")
    list(TRANSFORM folders REPLACE "/[^/]*$" "")
    list(APPEND files ${folders})
  endwhile()
  list(REMOVE_DUPLICATES files)
  foreach(file IN LISTS files)
    string(TOLOWER "${file}" lower)
    string(MD5 key "${lower}")
    if(DEFINED seen_${key})
      message(WARNING "${folder}/${file}: Windows cannot tell it from \"${seen_${key}}\"")
    elseif(lower MATCHES "[<>:\"|?*]|[. ]$|(^|/)(con|prn|aux|nul|com[1-9]|lpt[1-9])(\\.[^/]*)?$")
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
  file(WRITE "${draft}.new" "${files}")
  configure_file("${draft}.new" "${draft}.txt" COPYONLY)
  # CMake reads the names of files by the locale.
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" -E env LC_ALL=C.UTF-8 "${CMAKE_COMMAND}" "-DASSETS=${assets}" "-DDRAFT=${draft}" "-DOUTPUT=${output}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_pack.cmake"
    DEPENDS ${sources} "${draft}.txt"
    COMMENT "Packing the assets of ${target}"
    VERBATIM)
  add_custom_target(${target}_pack DEPENDS "${output}")
endfunction()
