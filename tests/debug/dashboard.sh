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

mkdir game
cat >game/slime.lua <<END
function init(self)
    self.health, self.motto = 9, "$markup"
    self.object:set_sprite(screen.scene():add_layer({ name = "bog" }):add_sprite({ position = { 3, 4 } }))
end
END
cat >game/main.lua <<END
local function dawdle() for _ = 1, 1e6 do end end
function init()
    objects.define("slime", { script = "slime.lua" })
    objects.spawn("slime", { id = "king" })
    print("$markup")
end
function fixed_update() dawdle() end
function final() error("the end") end
END
rm log.txt
"$bin/tethys" run game --headless --size 16x16 --frames 100000 --debug-server 0 2>log.txt >/dev/null &
game=$!
until url=$(grep -so 'http://127.0.0.1:.*' log.txt); do sleep 0.1; done
GAME=$game NODE_PATH=$root/build/node/node_modules node "$root/tests/debug/dashboard.js" script "$url" "$markup"
! wait $game || fail "the error did not end the game"
