# Sets tethys_platform to the name that `tethys export` has for what is being built, and unused_folders to an
# expression for the folders of a module that are for other systems.
if(EMSCRIPTEN)
  set(tethys_platform web)
  set(unused_folders "(desktop|linux|windows)")
elseif(WIN32)
  set(tethys_platform windows)
  set(unused_folders "(web|linux)")
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
  set(tethys_platform linux)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
    set(tethys_platform linux-arm64)
  endif()
  set(unused_folders "(web|windows)")
else()
  message(FATAL_ERROR "Tethys has no code for ${CMAKE_SYSTEM_NAME}. Its players can use a game's web export; "
                      "docs/architecture.md says what a port needs.")
endif()
set_property(GLOBAL PROPERTY TETHYS_PLATFORM ${tethys_platform})
set_property(GLOBAL PROPERTY TETHYS_VERSION ${PROJECT_VERSION})

# The compilers whose flags are known here.
set(gcc_or_clang "$<CXX_COMPILER_ID:GNU,Clang,AppleClang>")
