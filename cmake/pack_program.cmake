# Replaces the WebAssembly module PROGRAM by the module UNPACKER, with three sections added: the program as XZ, its size, and
# the file MAKER. That is a quarter less to download than with a server's gzip, and needs no server that compresses.
cmake_minimum_required(VERSION 3.25)

execute_process(COMMAND "${EMSCRIPTEN}/em-config" LLVM_ROOT
  OUTPUT_VARIABLE llvm OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(SIZE "${PROGRAM}" size)
file(WRITE "${PROGRAM}.size" ${size})
file(ARCHIVE_CREATE OUTPUT "${PROGRAM}.xz" PATHS "${PROGRAM}" FORMAT raw COMPRESSION XZ)
execute_process(COMMAND "${llvm}/llvm-objcopy" "--add-section=maker=${MAKER}" "--add-section=program-size=${PROGRAM}.size"
  "--add-section=program=${PROGRAM}.xz" "${UNPACKER}" "${PROGRAM}" COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE "${PROGRAM}.size" "${PROGRAM}.xz")
