#!/usr/bin/env bash
# Matches between processes, over ENet. `./dev check online` plays STEPS=10000.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"
# shellcheck source=tests/support/matches.sh
source "$root/tests/support/matches.sh"

steps=${STEPS:-240}
PATIENCE=$((120 + steps / 20))
make_reporting_game game
echo "one" >game/level.lvl
small=(--headless --size 160x90)
play=("$bin/tethys" run game "${small[@]}")

echo "== Four machines on a bad network end in one state, which the replay of each has too"
bad=(--frames "$steps" --net-faults "delay=150,jitter=30,loss=10")
machine host "${play[@]}" "${bad[@]}" --host 127.0.0.1:0 --random-input 1 --record host.replay
read -ra join < <(flags_to_join host)
for guest in 2 3 4; do
    machine "guest$guest" "${play[@]}" "${bad[@]}" "${join[@]}" --random-input "$guest" --record "guest$guest.replay"
done
end_alike host guest2 guest3 guest4
grep -qP "^ends in step\t$steps\t" host.txt || fail "it has not ended in step $steps: $(cat host.txt)"
for name in host guest4; do
    expect 0 "$steps steps replayed as recorded" "$bin/tethys" run game --headless --replay $name.replay
    grep -qFf <(tail -n 1 host.txt) output.txt || fail "the replay ends in another state"
done

echo "== Refusals say what differs, and a copy with other line ends or in a pack is the same game"
machine host "${play[@]}" --host 127.0.0.1:0 --players 3 --code Right --frames 30
read -ra join < <(flags_to_join host)
expect 1 "the code is not that of this room" "${play[@]}" --join "${join[1]}" --code wrong
cp -r game other
echo "-- Patched." >>other/pitch.lua
expect 1 "the game differs: the host has another pitch.lua" "$bin/tethys" run other "${small[@]}" "${join[@]}"
cp game/pitch.lua other
echo "two" >other/level.lvl
expect 1 "the game differs: the host has another level.lvl" "$bin/tethys" run other "${small[@]}" "${join[@]}"
expect 1 'the host plays "tethys-kickabout", and this is "tethys-crates"' "$bin/tethys" run "$root/examples/crates" "${small[@]}" "${join[@]}"
expect 1 "cannot listen on ${join[1]}" "${play[@]}" --host "${join[1]}"
cp -r game "Zoë's copy"
sed -i '1s/^/\xEF\xBB\xBF/; s/$/\r/' "Zoë's copy"/*.{lua,json,lvl}
machine copy "$bin/tethys" run "Zoë's copy" "${small[@]}" --join "${join[1]}" --code RIGHT --frames 30
expect 0 "" "$bin/tethys" pack game
machine packed "$bin/tethys" run game.zip "${small[@]}" "${join[@]}" --frames 30
end_alike host copy packed

echo "== Wrong flags"
expect 2 "needs the room's code" "${play[@]}" --join 127.0.0.1:7777
expect 2 "has no port" "${play[@]}" --host here
expect 2 "2 to 8 players" "${play[@]}" --host 127.0.0.1:0 --players 1
expect 2 "is no fault" "${play[@]}" --host 127.0.0.1:0 --net-faults lag=1
expect 2 "need --host or --join" "${play[@]}" --code test
expect 2 "excludes" "${play[@]}" --host 127.0.0.1:0 --watch

echo "== A desync is named at its step, and leaves a replay on each side"
machine host "${play[@]}" --host 127.0.0.1:0 --players 2 --frames 900
read -ra join < <(flags_to_join host)
machine guest "${play[@]}" "${join[@]}" --frames 900 plant
for name in host guest; do
    ends $name 3 "desync at step 100: lua.main:/main#script.self.score[2] is 0 for player 1, and 40 for player 2"
    expect 0 "steps replayed as recorded" "$bin/tethys" run game --headless --replay $name/tethys-kickabout/desync-*.replay
done

echo "== A machine that is killed leaves the others playing, and its player can come back"
machine host "${play[@]}" --host 127.0.0.1:0 --players 3 --frames 420 --random-input 1
read -ra join < <(flags_to_join host)
machine guest "${play[@]}" "${join[@]}" --frames 420 --random-input 2
wait_for host.log 'player 2 has joined' >/dev/null
machine doomed "${play[@]}" "${join[@]}" --frames 420 --random-input 3
wait_for host.txt '^3.joins' >/dev/null
kill_machine doomed
wait_for guest.txt '^3.drops' >/dev/null
machine again "${play[@]}" "${join[@]}" --frames 420 --random-input 4
machine spectator "${play[@]}" "${join[@]}" --frames 420 --spectate
end_alike host guest again spectator
(($(grep -cP '^3\tjoins' host.txt) >= 2)) || fail "the third player has not come back: $(cat host.txt)"

echo "== A host brings a save"
mkdir saver
echo '{"name": "saver"}' >saver/tethys.json
cat >saver/main.lua <<'END'
function init(self) self.runs = saves.exists("slot") and saves.load("slot").runs + 1 or 1 end
function fixed_update(self) saves.save("slot", { runs = self.runs }) print("ends in run", self.runs) sys.quit() end
END
XDG_DATA_HOME=$scratch/host expect 0 "" "$bin/tethys" run saver --headless
machine host "$bin/tethys" run saver --headless --host 127.0.0.1:0 --bring-save slot
read -ra join < <(flags_to_join host)
machine guest "$bin/tethys" run saver --headless "${join[@]}"
end_alike host guest
XDG_DATA_HOME=$scratch/guest expect 0 "$(printf 'run\t3')" "$bin/tethys" run saver --headless

echo "== A game that its player never gets to play replaces no save"
mkdir ender
echo '{"name": "saver"}' >ender/tethys.json
echo 'sys.on_ending(function() saves.save("slot", { runs = 0 }) end)' >ender/main.lua
echo 'function update() if net.status().state == "lobby" then sys.quit() end end' >ender/local.lua
XDG_DATA_HOME=$scratch/guest expect 0 "" "$bin/tethys" run ender --headless --host 127.0.0.1:0 --bring-save slot
XDG_DATA_HOME=$scratch/guest expect 0 "$(printf 'run\t4')" "$bin/tethys" run saver --headless

echo "== A pack that only one machine has mounted is a difference"
mkdir modded mod
echo "return 1" >mod/speed.lua
expect 0 "" "$bin/tethys" pack mod -o modded/mod.zip
echo 'if sys.args()[1] and not net.online() then
    sys.mount("mod.zip") net.join({ address = sys.args()[1], code = "a" }) end' >modded/main.lua
machine host "$bin/tethys" run modded --headless --host 127.0.0.1:0 --code a
read -ra join < <(flags_to_join host)
expect 1 "the host has mounted other packs" "$bin/tethys" run modded --headless --frames 600 "${join[1]}"
kill_machine host

echo "== A game goes online by itself, hears why that has ended, and comes back"
mkdir menu
echo 'function init() print("ends in the menu") if sys.args()[1] and not saves.exists("tried") then
    saves.save("tried", {}) net.join({ address = "ws://127.0.0.1:1", code = "a" }) else sys.quit() end end' >menu/main.lua
echo 'function update() if net.status().state == "ended" then print(net.status().reason) net.leave() end end' >menu/local.lua
expect 0 "$(printf 'there is no answer from ws://127.0.0.1:1\nends in the menu')" "$bin/tethys" run menu --headless go
