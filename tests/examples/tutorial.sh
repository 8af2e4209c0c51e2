#!/usr/bin/env bash
# Follows the tutorial: writes each Lua listing to the file that it names, and runs each command.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"
# shellcheck source=tests/support/stand_ins.sh
source "$root/tests/support/stand_ins.sh"

# The players for the web and for Windows are built later, and have tests of their own.
make_stand_ins stand-ins
tethys() {
    case "$*" in
    run*) "$bin/tethys" "$@" --headless --frames 30 ;;
    serve*) timeout --preserve-status 1 "$bin/tethys" "$@" --port 0 ;;
    *--linux) "$bin/tethys" "$@" --player "$bin/../player" ;;
    *--web | *--windows) "$bin/tethys" "$@" --player "$scratch/stand-ins" ;;
    *) "$bin/tethys" "$@" ;;
    esac
}
export -f tethys
export bin scratch

tutorial_as_script >tutorial.sh
expect 0 "3 passed, 0 failed" bash -e tutorial.sh
ls island-windows.zip island-web/index.html

mkdir unpacked
cmake -E chdir unpacked cmake -E tar xf ../island-linux.zip
expect 0 "" unpacked/island/island --headless --frames 30
