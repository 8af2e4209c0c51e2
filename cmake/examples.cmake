# The examples are built as any game is. Here they also get this project's warnings and one precompiled header.
add_subdirectory(examples)

tethys_precompile(game tethys/tethys.hpp)
get_directory_property(targets DIRECTORY examples BUILDSYSTEM_TARGETS)
list(FILTER targets EXCLUDE REGEX "_export$")
foreach(target IN LISTS targets)
  tethys_warnings(${target})
  target_precompile_headers(${target} REUSE_FROM tethys_game_headers)
endforeach()

# So that clang-tidy reads what `tethys new --cpp` writes.
add_library(template_sources OBJECT EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/templates/cpp/test.cpp")
target_link_libraries(template_sources PRIVATE tethys::testing)
tethys_warnings(template_sources)
