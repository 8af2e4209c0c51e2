# How a program becomes a page. The global property TETHYS_WEB_FOLDER says where the scripts and the page are.

# Puts TARGET.js, TARGET.wasm and the licences into the folder PAGE.
function(tethys_link_for_page target page)
  get_property(web GLOBAL PROPERTY TETHYS_WEB_FOLDER)
  set(scripts screen.js window.js gamepads.js input.js sound.js banner.js backup.js database.js storage.js downloads.js page.js)
  list(TRANSFORM scripts PREPEND "${web}/")
  list(TRANSFORM scripts PREPEND "--pre-js=" OUTPUT_VARIABLE options)
  target_link_options(${target} PRIVATE ${options} "--js-library=${web}/library.js" $<$<CONFIG:MinSizeRel>:-Oz>
    -sENVIRONMENT=web -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain -sEXPORT_EXCEPTION_HANDLING_HELPERS
    -sINCOMING_MODULE_JS_API=instantiateWasm,onRuntimeInitialized,printErr
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=32MB -sSTACK_SIZE=8MB
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0)
  set_target_properties(${target} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${page}" LINK_DEPENDS "${scripts};${web}/library.js")
  get_property(licences GLOBAL PROPERTY TETHYS_LICENCES)
  configure_file("${licences}" "${page}/licences.txt" COPYONLY)
endfunction()

# The same, with index.html and a pack of ASSETS.
function(tethys_add_page target assets)
  set(page "${CMAKE_BINARY_DIR}/${target}")
  tethys_link_for_page(${target} "${page}")
  get_property(web GLOBAL PROPERTY TETHYS_WEB_FOLDER)
  foreach(name IN ITEMS TITLE NAME PROGRAM)
    set(${name} ${target})
  endforeach()
  file(GLOB templates CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/page.html")
  list(APPEND templates "${web}/page.html")
  list(GET templates 0 template)
  configure_file("${template}" "${page}/index.html" @ONLY)

  tethys_add_pack(${target} "${assets}" "${page}/game.zip")
  add_dependencies(${target} ${target}_pack)
endfunction()
