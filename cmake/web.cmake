# What only the build for the browser needs.
set_property(GLOBAL PROPERTY TETHYS_WEB_FOLDER "${PROJECT_SOURCE_DIR}/web")
set_property(GLOBAL PROPERTY TETHYS_LICENCES "${PROJECT_BINARY_DIR}/licences.txt")

block(PROPAGATE built_in_font)
  # The whole font would be a third of the download. This leaves Latin, Greek, Cyrillic and common signs.
  find_program(TETHYS_HB_SUBSET hb-subset REQUIRED)
  set(built_in_font "${PROJECT_BINARY_DIR}/default_font.ttf")
  execute_process(COMMAND "${TETHYS_HB_SUBSET}" "${TETHYS_DEFAULT_FONT}" "--output-file=${built_in_font}.new"
    --unicodes=20-17F,218-21B,300-30C,384-3CE,400-45F,490-491,2010-203A,20AC,2122,2190-2195,2212,221E,25A0-25CF,2605-2606,2660-2667,2713-2717,FFFD
    --notdef-outline --name-IDs=* COMMAND_ERROR_IS_FATAL ANY)
  file(COPY_FILE "${built_in_font}.new" "${built_in_font}" ONLY_IF_DIFFERENT)

  file(READ "${PROJECT_SOURCE_DIR}/LICENSE" own)
  file(READ "${tethys_libraries_DIR}/licences.txt" libraries)
  file(READ "${EMSCRIPTEN_ROOT_PATH}/LICENSE" runtime)
  file(READ "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT" libc)
  find_file(TETHYS_FONT_LICENCE copyright REQUIRED NO_CMAKE_FIND_ROOT_PATH PATHS /usr/share/doc/fonts-dejavu-core)
  file(READ "${TETHYS_FONT_LICENCE}" font)
  file(WRITE "${PROJECT_BINARY_DIR}/licences.txt"
    "==== Tethys ====\n\n${own}${libraries}\n\n==== DejaVu ====\n\n${font}\n\n==== Emscripten ====\n\n${runtime}\n\n==== musl ====\n\n${libc}")
endblock()
