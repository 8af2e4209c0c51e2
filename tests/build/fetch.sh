#!/usr/bin/env bash
# A game that fetches Tethys finds its targets and functions, and gets none of its tests, examples or settings.
# Only the game's own file is compiled, as the library would take minutes.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

mkdir game
cp -r "$root"/examples/first_program/{main.cpp,assets} game/
cat >game/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.25)
project(explorer LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(tethys SOURCE_DIR "${CHECKOUT}")
FetchContent_MakeAvailable(tethys)

add_executable(explorer main.cpp)
target_link_libraries(explorer PRIVATE tethys::tethys tethys::testing tethys::script)
tethys_add_assets(explorer assets)
tethys_add_export(explorer)
END
expect 0 "" cmake -S game -B build -G Ninja "-DCHECKOUT=$root"
expect 0 "" ninja -C build CMakeFiles/explorer.dir/main.cpp.o

expect 0 "explorer_export" ninja -C build -t targets all
! grep -E '^(platformer|tethys-bench|unit_tests|lint|package):' output.txt || fail "the game has Tethys's own targets"
expect 0 "main.cpp" ninja -C build -t commands -s CMakeFiles/explorer.dir/main.cpp.o
! grep -E -- ' -W' output.txt || fail "the game has Tethys's warnings"
