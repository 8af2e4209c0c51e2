#!/usr/bin/env bash
# Plays the dungeon in Chromium, Firefox and WebKitGTK.
if [[ -z ${ONLY_LOOPBACK:-} ]]; then
    # The browsers would call their makers.
    ONLY_LOOPBACK=1 exec unshare --map-root-user --net bash "$0" "$@"
fi
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

ip link set lo up
export HOME=$scratch XDG_RUNTIME_DIR=$scratch NODE_PATH=$root/build/node/node_modules
expect 0 "" "$bin/tethys" export "$root/examples/dungeon" --web -o dungeon
start_display
"$bin/tethys" serve dungeon --port 8000 >/dev/null &
node --test --test-concurrency=1 --test-reporter=spec "${@:2}" "$root/tests/web/browsers.js"
