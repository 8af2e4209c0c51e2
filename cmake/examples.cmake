# The examples are built as any game is. Here they also get this project's warnings and one precompiled header.
if(NOT CMAKE_CROSSCOMPILING)
  # Only its example uses it, so it is not among the libraries.
  include("${CMAKE_CURRENT_LIST_DIR}/libraries/fetch.cmake")
  set(TETHYS_DOWNLOADS "${TETHYS_CACHE}/downloads")
  fetch(imgui i/imgui/imgui_1.90.1+ds.orig.tar.xz
    ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c 4c58bfa7bacc7e8aac3c070fae0a01ef7817c939)
  set(IMGUI_DIR "${imgui}" CACHE PATH "" FORCE)

  # The dungeon's fonts are Debian's, and so are put into its folder here. A page's built-in font has no Arabic.
  foreach(file IN ITEMS DejaVuSans.ttf DejaVu-licence.txt misaki_gothic_2nd.ttf misaki-licence.txt)
    configure_file("${tethys_libraries_folder}/share/${file}" "${PROJECT_SOURCE_DIR}/examples/dungeon/fonts/${file}" COPYONLY)
  endforeach()
endif()
add_subdirectory(examples)
if(TARGET dear_imgui)
  target_compile_options(dear_imgui PRIVATE -O0)
endif()

tethys_precompile(game tethys/tethys.hpp)
get_directory_property(targets DIRECTORY examples BUILDSYSTEM_TARGETS)
list(FILTER targets EXCLUDE REGEX "_export$|^dear_imgui$")
foreach(target IN LISTS targets)
  tethys_warnings(${target})
  target_precompile_headers(${target} REUSE_FROM tethys_game_headers)
endforeach()

# So that clang-tidy reads what `tethys new --cpp` writes.
add_library(template_sources OBJECT EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/templates/cpp/test.cpp")
target_link_libraries(template_sources PRIVATE tethys::testing)
tethys_warnings(template_sources)
