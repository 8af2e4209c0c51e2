# For online play. A page has the browser's own WebSocket.
if(WIN32)
  set(enet_has "")
  set(wslay_has HAVE_WINSOCK2_H)
else()
  set(enet_has HAS_FCNTL HAS_GETADDRINFO HAS_GETNAMEINFO HAS_INET_NTOP HAS_INET_PTON HAS_MSGHDR_FLAGS HAS_POLL HAS_SOCKLEN_T)
  set(wslay_has HAVE_ARPA_INET_H)
endif()

library(enet LICENCE LICENSE HEADERS include *.h SOURCES callbacks.c host.c list.c packet.c peer.c protocol.c unix.c win32.c
  DEFINES ${enet_has} LINKS $<$<PLATFORM_ID:Windows>:ws2_32> $<$<PLATFORM_ID:Windows>:winmm>)

file(WRITE "${wslay}/lib/includes/wslay/wslayver.h" "#define WSLAY_VERSION \"1.1.1\"\n")
library(wslay LICENCE COPYING HEADERS lib/includes *.h SOURCES lib/*.c DEFINES ${wslay_has}
  LINKS $<$<PLATFORM_ID:Windows>:ws2_32>)

# Only its SHA-1, which a WebSocket's handshake needs. That file is in the public domain.
file(WRITE "${md}/src/config.h" "")
library(md HEADERS include sha1.h SOURCES src/sha1.c INCLUDES src)
