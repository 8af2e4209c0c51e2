# It links only under the preset `fuzz`. Otherwise it is here for clang-tidy.
add_executable(tethys-fuzz EXCLUDE_FROM_ALL "${CMAKE_CURRENT_SOURCE_DIR}/messages.cpp" "${CMAKE_CURRENT_SOURCE_DIR}/readers.cpp")
tethys_warnings(tethys-fuzz)
target_include_directories(tethys-fuzz PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(tethys-fuzz PRIVATE tethys_script tethys_libraries::fmt tethys_libraries::zlib)
target_link_options(tethys-fuzz PRIVATE -fsanitize=fuzzer)
