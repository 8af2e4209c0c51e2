# miniaudio's devices, resampler and readers. A page plays through Web Audio, and so needs only the last.
set(parts MA_NO_ENCODING MA_NO_ENGINE MA_NO_GENERATION MA_NO_NODE_GRAPH MA_NO_RESOURCE_MANAGER)
if(EMSCRIPTEN)
  list(APPEND parts MA_NO_DEVICE_IO MA_NO_THREADING)
else()
  list(APPEND parts MA_ENABLE_ONLY_SPECIFIC_BACKENDS MA_ENABLE_ALSA MA_ENABLE_PULSEAUDIO MA_ENABLE_WASAPI)
endif()

# Its one header has 93,000 lines, most of them definitions. The readers are declared among those.
file(READ "${miniaudio}/miniaudio.h" text)
string(FIND "${text}" "\n#if defined(MINIAUDIO_IMPLEMENTATION)" end)
string(SUBSTRING "${text}" 0 ${end} declarations)
foreach(reader IN ITEMS wav flac mp3)
  string(FIND "${text}" "/* dr_${reader}_h begin */" begin)
  string(FIND "${text}" "/* dr_${reader}_h end */" end)
  math(EXPR length "${end} - ${begin}")
  string(SUBSTRING "${text}" ${begin} ${length} reader_declarations)
  string(APPEND declarations "\n${reader_declarations}")
endforeach()
file(WRITE "${miniaudio}/declared/miniaudio.h" "${declarations}")

library(miniaudio LICENCE LICENSE HEADERS declared miniaudio.h SOURCES miniaudio.c SETTINGS ${parts}
  OPTIONS ${for_readers} -ffunction-sections)

# Opus's decoder, with Ogg and the reader that joins them. In whole numbers, it gives the same samples everywhere.
file(COPY "${opus}/include/" "${ogg}/include/ogg" DESTINATION "${opusfile}/include" FILES_MATCHING PATTERN *.h)
file(WRITE "${opusfile}/include/ogg/config_types.h" "#include <stdint.h>\n")
foreach(type IN ITEMS int16 uint16 int32 uint32 int64 uint64)
  file(APPEND "${opusfile}/include/ogg/config_types.h" "typedef ${type}_t ogg_${type}_t;\n")
endforeach()
file(GLOB codec "${opus}/celt/*.c" "${opus}/silk/*.c")
list(FILTER codec EXCLUDE REGEX "/(.*_(encoder|demo)|enc_API|encode_[a-z]*|control_[a-zA-Z_]*|NSQ.*|VAD|debug)\\.c$")
add_licence(ogg "${ogg}/COPYING")
add_licence(opus "${opus}/COPYING")
library(opusfile LICENCE COPYING HEADERS include *.h
  SOURCES src/info.c src/internal.c src/opusfile.c src/stream.c "${ogg}/src/framing.c" ${codec} "${opus}/src/opus.c"
          "${opus}/src/opus_decoder.c" "${opus}/src/opus_multistream.c" "${opus}/src/opus_multistream_decoder.c"
  INCLUDES "${opus}/celt" "${opus}/silk" "${opus}/silk/fixed"
  SETTINGS OPUS_EXPORT DEFINES OPUS_BUILD VAR_ARRAYS FIXED_POINT DISABLE_FLOAT_API OP_FIXED_POINT OP_DISABLE_FLOAT_API
  OPTIONS ${for_readers})
