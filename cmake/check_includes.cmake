# Fails if a file of MODULE includes a module outside the list VISIBLE, or if one of its public
# headers includes anything but the standard library and other public headers.
cmake_minimum_required(VERSION 3.25)

file(GLOB_RECURSE files RELATIVE "${ROOT}" "${ROOT}/src/${MODULE}/*.[ch]pp" "${ROOT}/include/tethys/${MODULE}/*.hpp")
list(FILTER files EXCLUDE REGEX "^src/${MODULE}/${UNUSED_FOLDER}/")
foreach(file IN LISTS files)
  file(STRINGS "${ROOT}/${file}" lines REGEX "^#include ")
  foreach(line IN LISTS lines)
    if(line MATCHES "^#include (<tethys/|\")([a-z.]+)" AND NOT CMAKE_MATCH_2 IN_LIST VISIBLE)
      message(SEND_ERROR "${file}: `${line}`: ${MODULE} does not use that module (see src/CMakeLists.txt)")
    endif()
    if(file MATCHES "^include/" AND NOT line MATCHES "^#include <(tethys/.*|[a-z_]+)>")
      message(SEND_ERROR "${file}: `${line}`: a public header includes only standard and public headers")
    endif()
  endforeach()
endforeach()
