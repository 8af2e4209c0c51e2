# How a program is linked for a page. The global property TETHYS_WEB_FOLDER says where the scripts are.

# Puts TARGET.js, TARGET.wasm and the licences into the folder PAGE.
function(tethys_link_for_page target page)
  get_property(web GLOBAL PROPERTY TETHYS_WEB_FOLDER)
  set(scripts screen.js window.js gamepads.js input.js sound.js banner.js backup.js database.js storage.js downloads.js
    readers.js report.js sockets.js unpacking.js updates.js page.js)
  list(TRANSFORM scripts PREPEND "${web}/")
  list(TRANSFORM scripts PREPEND "--pre-js=" OUTPUT_VARIABLE options)
  # By this, `tethys export` knows the script.
  get_property(version GLOBAL PROPERTY TETHYS_VERSION)
  set(maker "${CMAKE_BINARY_DIR}/made_with.js")
  file(CONFIGURE OUTPUT "${maker}" CONTENT "// Made with Tethys ${version} for web.\n")
  target_link_options(${target} PRIVATE "--extern-pre-js=${maker}" ${options} "--js-library=${web}/library.js"
    "$<$<CONFIG:MinSizeRel>:-Oz;-sBINARYEN_EXTRA_PASSES=-Oz>"
    -sENVIRONMENT=web -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain -sEXPORT_EXCEPTION_HANDLING_HELPERS
    -sINCOMING_MODULE_JS_API=instantiateWasm,onRuntimeInitialized,printErr
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=32MB -sSTACK_SIZE=8MB
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0)
  get_property(unpacker GLOBAL PROPERTY TETHYS_UNPACKER)
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE_DIR:${target}>/$<TARGET_FILE_BASE_NAME:${target}>.wasm" "-DUNPACKER=${unpacker}"
            "-DMAKER=${maker}" "-DEMSCRIPTEN=${EMSCRIPTEN_ROOT_PATH}" -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/pack_program.cmake")
  set_target_properties(${target} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${page}" LINK_DEPENDS "${maker};${scripts};${web}/library.js")
  get_property(licences GLOBAL PROPERTY TETHYS_LICENCES)
  configure_file("${licences}" "${page}/licences.txt" COPYONLY)
endfunction()
