# `./dev package` makes a .deb of what `cmake --install` installs.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Tethys developers")
set(CPACK_PACKAGE_DESCRIPTION "The program `tethys`, which makes, runs, tests and exports games in Lua, and the libraries for games in C++.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS tiled)
# What a game in C++ is built with.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS g++ cmake make pkgconf libb64-dev libbox2d-dev libcpp-httplib-dev libfmt-dev
  libfreetype-dev libfribidi-dev libharfbuzz-dev libhwy-dev liblua5.4-dev libminizip-dev libopenal-dev libpugixml-dev libsdl2-dev
  libspdlog-dev libstb-dev libzstd-dev zlib1g-dev)
include(CPack)
