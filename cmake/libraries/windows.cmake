# The renderer calls only what OpenGL 3.3 shares with ES 3. With APIENTRY, the header leaves out windows.h.
file(WRITE "${made}/include/system/GLES3/gl3.h" [[
#ifndef APIENTRY
#define APIENTRY
#endif
#define GL_APIENTRYP *
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
]])

# The manifest makes the arguments, the environment and the paths of a whole program UTF-8, and its pixels real ones.
file(WRITE "${generated}/manifest.rc" "1 24 windows.manifest\n")
execute_process(COMMAND "${CMAKE_RC_COMPILER}" -I "${CMAKE_SOURCE_DIR}" "${generated}/manifest.rc" "${made}/lib/manifest.o"
  COMMAND_ERROR_IS_FATAL ANY)

add_import(system "")
file(APPEND "${made}/targets.cmake"
  [[set_property(TARGET tethys_libraries::system PROPERTY INTERFACE_LINK_OPTIONS "${CMAKE_CURRENT_LIST_DIR}/lib/manifest.o")]] "\n")
