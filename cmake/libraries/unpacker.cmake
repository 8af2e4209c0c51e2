# XZ's decoder as a WebAssembly module of its own, which carries a page's program. See ../pack_program.cmake.
set(sources block_decoder block_header_decoder block_util common filter_common filter_decoder filter_flags_decoder index_hash
  stream_buffer_decoder stream_decoder stream_flags_common stream_flags_decoder vli_decoder vli_size)
list(TRANSFORM sources PREPEND common/)
list(APPEND sources check/check check/crc32_small check/crc64_small lz/lz_decoder lzma/lzma2_decoder lzma/lzma_decoder)
list(TRANSFORM sources REPLACE "(.+)" "${xz}/src/liblzma/\\1.c")
set(folders ../common api check common delta lz lzma rangecoder simple)
list(TRANSFORM folders PREPEND "${xz}/src/liblzma/")

add_executable(unpacker ${sources})
target_include_directories(unpacker PRIVATE ${folders})
target_compile_definitions(unpacker PRIVATE HAVE_CHECK_CRC64 HAVE_DECODER_LZMA2 HAVE_FUNC_ATTRIBUTE_CONSTRUCTOR HAVE_INTTYPES_H
  HAVE_SMALL HAVE_STDBOOL_H HAVE_STDINT_H)
target_link_options(unpacker PRIVATE --no-entry -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc
  -sEXPORTED_FUNCTIONS=_lzma_stream_buffer_decode,_malloc)
set_target_properties(unpacker PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${made}/lib")
add_licence(XZ "${xz}/COPYING.0BSD")
file(APPEND "${made}/targets.cmake" [[set_property(GLOBAL PROPERTY TETHYS_UNPACKER "${CMAKE_CURRENT_LIST_DIR}/lib/unpacker.wasm")]] "\n")
