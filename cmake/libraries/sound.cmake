# miniaudio's devices, resampler and WAV reader. A page plays through Web Audio, and so needs only the last.
set(parts MA_NO_ENCODING MA_NO_ENGINE MA_NO_FLAC MA_NO_GENERATION MA_NO_MP3 MA_NO_NODE_GRAPH MA_NO_RESOURCE_MANAGER)
if(EMSCRIPTEN)
  list(APPEND parts MA_NO_DEVICE_IO MA_NO_THREADING)
else()
  list(APPEND parts MA_ENABLE_ONLY_SPECIFIC_BACKENDS MA_ENABLE_ALSA MA_ENABLE_PULSEAUDIO MA_ENABLE_WASAPI)
endif()

# Its one header has 93,000 lines, most of them definitions. The WAV reader is declared among those.
file(READ "${miniaudio}/miniaudio.h" text)
string(FIND "${text}" "\n#if defined(MINIAUDIO_IMPLEMENTATION)" end)
string(SUBSTRING "${text}" 0 ${end} declarations)
string(FIND "${text}" "/* dr_wav_h begin */" begin)
string(FIND "${text}" "/* dr_wav_h end */" end)
math(EXPR length "${end} - ${begin}")
string(SUBSTRING "${text}" ${begin} ${length} wav)
file(WRITE "${miniaudio}/declared/miniaudio.h" "${declarations}\n${wav}")

library(miniaudio LICENCE LICENSE HEADERS declared miniaudio.h SOURCES miniaudio.c SETTINGS ${parts} OPTIONS ${for_loading})
