# The kinds of drawing as one script for a page, beside the browser's own 2D canvas.
add_executable(tethys-web-bench EXCLUDE_FROM_ALL main.cpp ../comparing.cpp ../drawings.cpp ../race.cpp ../tethys_drawings.cpp)
tethys_warnings(tethys-web-bench)
tethys_settings(tethys-web-bench)
target_include_directories(tethys-web-bench PRIVATE ..)
target_compile_definitions(tethys-web-bench PRIVATE TETHYS_BENCH="/examples")
target_link_libraries(tethys-web-bench PRIVATE tethys_raster)
set(library "${CMAKE_CURRENT_SOURCE_DIR}/canvas_drawings.js")
set_property(TARGET tethys-web-bench APPEND PROPERTY LINK_DEPENDS "${library}")
target_link_options(tethys-web-bench PRIVATE -sSINGLE_FILE -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sEXIT_RUNTIME
  "--js-library=${library}" "--embed-file=${whole_font}@/font.ttf"
  "--embed-file=${PROJECT_SOURCE_DIR}/examples/dungeon/art@/examples/dungeon/art"
  "--embed-file=${PROJECT_SOURCE_DIR}/examples/platformer/assets@/examples/platformer/assets")
