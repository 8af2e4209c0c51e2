# `./dev package` makes a .deb of what `cmake --install` installs.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Tethys developers")
set(CPACK_PACKAGE_DESCRIPTION "The program `tethys`, which makes, runs, tests and exports games in Lua, and the libraries for games in C++.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS tiled)
# What a game loads if it is there, and what one in C++ is built with.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS libdecor-0-0 libegl1 libgl1 libpulse0 libwayland-client0 libwayland-cursor0
  libwayland-egl1 libx11-6 libxcursor1 libxext6 libxfixes3 libxi6 libxkbcommon0 libxrandr2 libxss1 g++ cmake make)
include(CPack)
