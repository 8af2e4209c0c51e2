#!/usr/bin/env bash
# Follows the tutorial: writes each Lua listing to the file that it names, and runs each command.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

# The players for the web and for Windows are built later, and have tests of their own.
mkdir stand-ins
touch stand-ins/{player.js,player.wasm,player.exe,licences.txt}
tethys() {
    case "$*" in
    run*) "$bin/tethys" "$@" --headless --frames 30 ;;
    *--web | *--windows) "$bin/tethys" "$@" --player "$scratch/stand-ins" ;;
    *) "$bin/tethys" "$@" ;;
    esac
}
export -f tethys
export bin scratch

awk '/^```lua/ { getline; print "cat >" $2 " <<\\END"; print; lua = 1; next }
     /^```sh/ { shell = 1; next }
     /^```/ { if (lua) print "END"; lua = shell = 0 }
     lua || shell' "$root/docs/tutorial.md" >tutorial.sh
expect 0 "3 passed, 0 failed" bash -e tutorial.sh
ls island-windows.zip island-web/index.html

cmake -E tar xf island-linux.zip island-assets.zip
expect 0 "" "$bin/tethys" run island-assets.zip --headless --frames 30
