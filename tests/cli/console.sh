#!/usr/bin/env bash
# Types into the console of a game in a window, and replays that.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

mkdir game
echo '{"name": "typist", "title": "Typist"}' >game/tethys.json
cat >game/main.lua <<'END'
function init(self)
    self.gold, self.goblins = 1, { { name = "Zoë" } }
    keyboard.on_key(function(key, action) return action == "pressed" and print("key " .. key) end)
    sys.hash_state(function() return self.gold end)
    self.work = task.start(function()
        for step = 1, 300000 do
            task.progress(step / 300000)
        end
        print("work done")
    end)
    sys.hash_state(function() return self.work:progress() end)
end
END
start_display
"$bin/tethys" run game --renderer cpu --size 400x240 --record run >typed.txt 2>&1 &
game=$!
focus_window Typist >/dev/null
await() {
    local deadline=$((SECONDS + 60))
    until grep -qxF -- "$1" typed.txt; do
        ((SECONDS < deadline)) || fail "no '$1' in: $(cat typed.txt)"
        sleep 0.05
    done
}
await "work done"
enter() { xdotool type "$1" && xdotool key "${@:2}" Return; }

xdotool key ctrl+grave sleep 0.5
enter 'self.gold = self.gold * 7'
xdotool key Up Return
enter 'self.gol' Tab
await 49
enter 'self.goblinsx' BackSpace
await '{ { name = "Zoë" } }'
enter 'self.gold.x.y'
await "console:1: attempt to index a number value (field 'gold')"
enter 'setmetatable({}, { __tostring = function() return "its own words" end })'
await "its own words"
xdotool key Escape sleep 0.2 key q
await "key q"
kill $game
wait $game
[[ $(grep '^key' typed.txt | xargs) == "key left_control key q" ]] || fail "the game saw the console's keys: $(cat typed.txt)"

expect 0 "steps replayed as recorded" "$bin/tethys" run game --headless --replay run
diff <(grep -v "^run: " output.txt) <(grep -v "^info: " typed.txt) || fail "the replay prints something else"
