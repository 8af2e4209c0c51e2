# What only the build for the browser needs.
set_property(GLOBAL PROPERTY TETHYS_WEB_FOLDER "${PROJECT_SOURCE_DIR}/web")

block(PROPAGATE built_in_font)
  # The whole font would be a third of the download. This leaves Latin, Greek, Cyrillic and common signs.
  # It keeps its copyright notice, and the text of its licence is in licences.txt.
  find_program(TETHYS_HB_SUBSET hb-subset REQUIRED)
  set(built_in_font "${PROJECT_BINARY_DIR}/default_font.ttf")
  execute_process(COMMAND "${TETHYS_HB_SUBSET}" "${whole_font}" "--output-file=${built_in_font}.new"
    --unicodes=20-17F,218-21B,300-30C,384-3CE,400-45F,490-491,2010-203A,20AC,2122,2190-2195,2212,221E,25A0-25CF,2605-2606,2660-2667,2713-2717,FFFD
    --notdef-outline --drop-tables+=MATH --name-IDs=0,1,2,14 COMMAND_ERROR_IS_FATAL ANY)
  file(COPY_FILE "${built_in_font}.new" "${built_in_font}" ONLY_IF_DIFFERENT)
endblock()
