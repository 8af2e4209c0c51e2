#!/usr/bin/env bash
# Uses the dashboard of a running game in Chromium. `./dev test` installs playwright-core.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

# Markup in every place from which text reaches the page.
markup='<img src=x onerror=window.hacked=1>'
cp -L "$bin/platformer-assets/gem.png" "$markup.png"
printf '{"%s": 1}' "$markup" >tethys.json
cat >"$markup.tmx" <<END
<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
 <imagelayer name="${markup/</\&lt;}"><image source="${markup/</\&lt;}.png"/></imagelayer>
</map>
END

# start_game FLAGS...: sets `game` and `url`.
start_game() {
    rm -f log.txt
    SDL_VIDEODRIVER=dummy "$bin/tethys" view "$markup.tmx" --size 320x200 --debug-server 0 "$@" 2>log.txt &
    game=$!
    until url=$(grep -so 'http://127.0.0.1:.*' log.txt); do
        kill -0 "$game" || fail "the game ended: $(cat log.txt)"
        sleep 0.1
    done
}

use_dashboard() {
    NODE_PATH=$root/build/node/node_modules node "$root/tests/debug/dashboard.js" "$1" "$url" "$markup"
    kill "$game"
    wait "$game" || fail "the game ended with status $?: $(cat log.txt)"
}

start_game
use_dashboard control
start_game --record run.replay
use_dashboard watch
expect 0 "replayed as recorded" "$bin/tethys" view "$markup.tmx" --headless --replay run.replay
