include("${CMAKE_CURRENT_LIST_DIR}/libraries/targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/add_assets.cmake")

set_property(GLOBAL PROPERTY TETHYS_WEB_FOLDER "${CMAKE_CURRENT_LIST_DIR}/web")
set_property(GLOBAL PROPERTY TETHYS_LICENCES "${CMAKE_CURRENT_LIST_DIR}/licences.txt")
set_property(GLOBAL PROPERTY TETHYS_PLATFORM @tethys_platform@)
set_property(GLOBAL PROPERTY TETHYS_VERSION @PROJECT_VERSION@)
set_property(GLOBAL PROPERTY TETHYS_BIN_FOLDER "${CMAKE_CURRENT_LIST_DIR}/@bin_from_package@")
