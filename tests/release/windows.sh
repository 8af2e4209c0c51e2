#!/usr/bin/env bash
# Follows the tutorial in Wine's cmd, with the archive for Windows alone.
# shellcheck source=tests/windows/wine.sh
source "$(dirname "$0")/../windows/wine.sh"
# shellcheck source=tests/release/archives.sh
source "$root/tests/release/archives.sh"

home="$scratch/Zoë's игры 迷宮"
unpack "$dist/tethys-windows-x86_64.zip" "$home"
WINEPATH=$(winepath -w "$home/tethys/bin")
export WINEPATH scratch
cd "$home"

# Each window is played, and gets an edit that must show while it runs. It is then closed.
tethys() {
    [[ $1 == run || $1 == serve ]] || { wine cmd /c tethys "$@"; return; }
    local process log=$scratch/log.txt
    wine cmd /c tethys "$@" >"$log" 2>&1 &
    process=$!
    await() { timeout 60 bash -c "until grep -aq '$1' '$log'; do sleep 0.1; done" || fail "no '$1' in: $(cat "$log")"; }
    if [[ $1 == serve ]]; then
        await 127.0.0.1:8000
        (exec 3<>/dev/tcp/127.0.0.1/8000 && printf 'GET / HTTP/1.1\r\nHost: 127.0.0.1:8000\r\n\r\n' >&3 && cat <&3) | grep -a "<title>island"
        wine taskkill /f /im tethys.exe
        wait $process || true
        return
    fi
    xdotool mousemove --window "$(focus_window '^island$')" 300 300 sleep 1 click 1 keydown Right sleep 0.3 keyup Right
    sed -i 's/x \* self.speed/-x * self.speed/' hero.lua
    await "reloaded hero.lua"
    sed -i 's/-x \* self.speed/x * self.speed/' hero.lua
    xdotool key alt+F4
    wait $process || fail "tethys $* ended with status $?: $(cat "$log")"
}
export -f tethys fail focus_window
tutorial_as_script >"$scratch/tutorial.sh"
expect 0 "3 passed, 0 failed" bash -e "$scratch/tutorial.sh"

echo "== Its exports run"
unpack island-windows.zip for-windows
unpack island-linux.zip for-linux
expect 0 "" wine for-windows/island/island.exe --headless --frames 30 --screenshot windows.png
expect 0 "" for-linux/island/island --headless --frames 30 --screenshot linux.png
cmp windows.png linux.png || fail "they draw other pictures"
expect 0 "" "$bin/tethys" export island --web -o from-linux
diff -r island-web from-linux || fail "Linux makes another page"
expect 0 "" tethys export island --linux-arm64

echo "== Names that are not ASCII, and exit codes"
expect 0 "Made the game \"île 島\"" tethys new "île 島"
expect 0 " 0 problems" tethys check "île 島"
expect 0 "île 島.zip" tethys pack "île 島"
for _ in first again; do expect 0 "île 島.exe" tethys export '.\île 島\.' --windows -o 'été\out'; done
expect 2 "there is no command" tethys nwe
expect 1 "absent" tethys test absent
expect 3 "cycle.cpu.ms" wine cmd /c tethys run island --headless --frames 5 --budget "cycle.cpu.ms:max< 0"

echo "== A folder that is dropped on it"
cd "$scratch"
expect 0 "" wine "$home/tethys/bin/tethys.exe" "$(winepath -w "$home/île 島")" --frames 5 --screenshot dropped.png
[[ $(png_size dropped.png) == 1280x720 ]] || fail "no window was drawn"
