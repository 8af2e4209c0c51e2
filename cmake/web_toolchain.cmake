# Builds for the browser. `./dev web` installs Emscripten, and puts it on the PATH.
execute_process(COMMAND em-config EMSCRIPTEN_ROOT
  OUTPUT_VARIABLE emscripten OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
include("${emscripten}/cmake/Modules/Platform/Emscripten.cmake")

# Every file of a program must agree on these.
set(CMAKE_C_FLAGS_INIT "-msimd128 -fwasm-exceptions -sSUPPORT_LONGJMP=wasm")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
# conda-forge has no Binaryen of the very version that Emscripten expects.
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wno-version-check)
