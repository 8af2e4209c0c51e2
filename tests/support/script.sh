# What the script tests share. Each runs in a folder of its own, and is given that of the programs.
# shellcheck shell=bash disable=SC2034
set -euo pipefail

bin=$1
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill -KILL 2>/dev/null || true; rm -rf "$scratch"' EXIT
cd "$scratch"
# No test is heard.
export PULSE_SERVER=unix:$scratch/no-server ALSA_CONFIG_PATH=$root/tests/support/alsa.conf
# Nor does any see or change a player's own files.
export XDG_DATA_HOME=$scratch/user

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect STATUS TEXT COMMAND...: the command ends with that status, and prints that text.
expect() {
    local wanted=$1 text=$2 status=0
    shift 2
    "$@" >output.txt 2>&1 || status=$?
    ((status == wanted)) || fail "$* ended with $status, not $wanted: $(cat output.txt)"
    [[ $(cat output.txt) == *"$text"* ]] || fail "$* did not print '$text', but: $(cat output.txt)"
}

# The width and height in a PNG's header, as WxH.
png_size() {
    od -An -j16 -N8 -tu4 --endian=big "$1" | awk '{ print $1 "x" $2 }'
}

# Starts a display for the rest of the script.
start_display() {
    Xvfb -displayfd 3 -noreset -screen 0 1400x900x24 3>display.txt 2>/dev/null &
    until [[ -s display.txt ]]; do sleep 0.05; done
    DISPLAY=:$(cat display.txt)
    export DISPLAY
    unset WAYLAND_DISPLAY SDL_VIDEODRIVER SDL_VIDEO_DRIVER
}

# Starts a sound server with no speakers for the rest of the script. What is played to it is added to heard.raw.
start_sound_server() {
    PULSE_SERVER=unix:$scratch/sound
    HOME=$scratch XDG_RUNTIME_DIR=$scratch pulseaudio -n --exit-idle-time=-1 --use-pid-file=no --disable-shm -L 'module-null-sink norewinds=1' \
        -L "module-native-protocol-unix socket=$scratch/sound auth-anonymous=1 auth-cookie-enabled=0" 2>/dev/null &
    timeout 30 bash -c 'until pactl info &>/dev/null; do sleep 0.05; done'
    parec --device null.monitor --latency-msec 50 >>heard.raw &
}

# Fails unless something has been played since the last call.
expect_sound() {
    (($(tr -d '\0' <heard.raw | wc -c) > 100000)) || fail "$1: next to nothing was heard"
    : >heard.raw
}

# record_crates FILE: a run with rigid bodies, played with real keys and a real mouse. It needs a display.
record_crates() {
    local game window
    "$bin/tethys" run "$root/examples/crates" --renderer cpu --size 480x272 --record "$1" 2>log.txt &
    game=$!
    window=$(focus_window "Tethys crates")
    xdotool sleep 0.5 mousemove --window "$window" 100 195 sleep 0.1 mousedown 1 sleep 0.2 mousemove --window "$window" 225 150
    xdotool sleep 0.5 mouseup 1 keydown Right sleep 1.2 key x sleep 0.6 key space sleep 0.9 key space sleep 1 key x sleep 2 keyup Right
    kill "$game"
    wait "$game" || fail "the crates ended with status $?: $(cat log.txt)"
}

# make_carried_save FOLDER: a dungeon with a save from this machine among its assets, and in places.txt what loading it must print.
make_carried_save() {
    cp -r "$root/examples/dungeon" "$1"
    cat "$root/tests/support/carried_save.lua" >>"$1/main.lua"
    SDL_VIDEODRIVER=dummy expect 0 "places: " "$bin/tethys" run "$1" play
    grep -o 'places: .*' output.txt >places.txt
    mv "$XDG_DATA_HOME/tethys-dungeon/saves/carried.save" "$1"
}

# Prints a script that writes each Lua listing of the tutorial to the file that it names, and runs each command.
tutorial_as_script() {
    awk '/^```lua/ { getline; print "cat >" $2 " <<\\END"; print; lua = 1; next }
         /^```sh/ { shell = 1; next }
         /^```/ { if (lua) print "END"; lua = shell = 0 }
         lua || shell' "$root/docs/tutorial.md"
}

# Waits for a window whose title matches, gives it the keyboard, and prints its id.
focus_window() {
    local window
    window=$(timeout 30 xdotool search --sync --onlyvisible --name "$1" | head -n 1)
    xdotool windowfocus --sync "$window"
    echo "$window"
}
