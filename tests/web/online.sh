#!/usr/bin/env bash
# Matches between Chromium and the desktop, through a relay. Arguments after the first go to node's test runner.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"
# shellcheck source=tests/support/matches.sh
source "$root/tests/support/matches.sh"

make_reporting_game game
cat >>game/main.lua <<'END'
local report = fixed_update
function fixed_update(self)
    report(self)
    if sys.step_count() == 600 then sys.quit() end
    for number = 1, 2 do
        if input.player(number):pressed("kick") then print(number, "kicks") end
    end
end
END
expect 0 "" "$bin/tethys" export game --web -o kickabout
start_relay
start_nginx
start_display
TETHYS=$bin/tethys RELAY=$relay SECURE_RELAY=wss://127.0.0.1:$secure/relay NODE_PATH=$root/build/node/node_modules \
    node --test --test-reporter=spec "${@:2}" "$root/tests/web/online.js"
