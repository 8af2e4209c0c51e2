# The libraries that read and write files.
library(b64 LICENCE LICENSE HEADERS include *.h SOURCES src/cdecode.c src/cencode.c OPTIONS ${for_frames})
library(json LICENCE LICENSE.MIT NAMESPACE nlohmann HEADERS include *.hpp)
library(pugixml LICENCE LICENSE.md NAMESPACE pugi HEADERS src *.hpp SOURCES src/pugixml.cpp
  SETTINGS PUGIXML_NO_XPATH OPTIONS ${for_loading})

file(COPY "${zlib}/contrib/minizip/" DESTINATION "${zlib}" FILES_MATCHING REGEX "/(crypt|ioapi|unzip|zip)\\.[ch]$")
library(zlib LICENCE LICENSE HEADERS . ioapi.h unzip.h zconf.h zip.h zlib.h
  SOURCES adler32.c *compr*.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c ioapi.c unzip.c zip.c
  DEFINES DYNAMIC_CRC_TABLE NOCRYPT USE_FILE32API OPTIONS ${for_frames})

library(zstd LICENCE LICENSE HEADERS lib zstd.h zstd_errors.h SOURCES lib/common/*.c lib/decompress/*.c
  DEFINES ZSTD_DISABLE_ASM ZSTD_NO_INLINE ZSTD_TRACE=0 HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT
  OPTIONS ${for_loading})

file(COPY_FILE "${stb}/stb_vorbis.c" "${stb}/stb_vorbis.h")
file(WRITE "${stb}/images.c" "#include <stb_image.h>\n#include <stb_image_write.h>\n")
library(stb LICENCE LICENSE HEADERS . stb_image.h stb_image_write.h stb_vorbis.h SOURCES images.c stb_vorbis.c
  DEFINES STB_IMAGE_IMPLEMENTATION STB_IMAGE_WRITE_IMPLEMENTATION
          "$<$<PLATFORM_ID:Emscripten>:STBI_NO_HDR$<SEMICOLON>STBI_NO_PIC$<SEMICOLON>STBI_NO_PNM$<SEMICOLON>STBI_NO_PSD>"
  OPTIONS ${for_frames} -fPIC)

file(WRITE "${nanosvg}/nanosvg.c" "#include <nanosvg.h>\n#include <nanosvgrast.h>\n")
library(nanosvg LICENCE LICENSE.txt HEADERS src *.h SOURCES nanosvg.c
  DEFINES NANOSVG_ALL_COLOR_KEYWORDS NANOSVG_IMPLEMENTATION NANOSVGRAST_IMPLEMENTATION OPTIONS ${for_readers})

# The decoder alone. Its empty configuration leaves out the code for particular processors.
file(WRITE "${webp}/src/webp/config.h" "")
set(routines alpha_processing cpu dec dec_clip_tables filters lossless rescaler upsampling yuv)
list(TRANSFORM routines REPLACE "(.+)" "src/dsp/\\1.c")
set(tools bit_reader_utils color_cache_utils huffman_utils palette quant_levels_dec_utils random_utils rescaler_utils
  thread_utils utils)
list(TRANSFORM tools REPLACE "(.+)" "src/utils/\\1.c")
library(webp LICENCE COPYING HEADERS src webp/*.h SOURCES src/dec/*.c src/demux/*.c ${routines} ${tools} INCLUDES .
  SETTINGS WEBP_EXTERN=extern DEFINES HAVE_CONFIG_H WEBP_REDUCE_SIZE WEBP_REDUCE_CSP OPTIONS ${for_readers})
