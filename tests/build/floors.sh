#!/usr/bin/env bash
# The build refuses an include from a module that is not used or does not export it, and a library's header in a public one.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

check() { cmake "-DROOT=$scratch" -DMODULE=draw '-DVISIBLE=draw;core' -P "$root/cmake/check_includes.cmake"; }
mkdir -p src/draw include/tethys/draw

printf '#include <zlib.h>\n#include <tethys/core/error.hpp>\n#include "draw/own.hpp"\n' >src/draw/a.cpp
expect 0 "" check

echo '#include <tethys/scene/scene.hpp>' >src/draw/a.cpp
expect 1 "src/draw/a.cpp" check

echo '#include "engine/engine_state.hpp"' >src/draw/a.cpp
expect 1 "src/draw/a.cpp" check

rm src/draw/a.cpp
echo '#include <fmt/core.h>' >include/tethys/draw/b.hpp
expect 1 "include/tethys/draw/b.hpp" check

rm include/tethys/draw/b.hpp
mkdir src/draw/linux
for line in '#include <unistd.h>' '__builtin_trap();' 'open("/proc/self/exe");'; do
    echo "$line" >src/draw/a.cpp
    expect 1 "src/draw/a.cpp" check
    mv src/draw/a.cpp src/draw/linux
    expect 0 "" check
done

rm src/draw/linux/a.cpp
echo '#include "assets/files.hpp"' >src/draw/a.cpp
check_exports() { cmake "-DROOT=$scratch" -DMODULE=draw '-DVISIBLE=draw;assets' "-DEXPORTS=$1" -P "$root/cmake/check_includes.cmake"; }
expect 0 "" check_exports assets/files.hpp
expect 1 "export" check_exports assets/pack.hpp
