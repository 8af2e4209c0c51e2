# What the script tests share. Each runs in a folder of its own, and is given that of the programs.
# shellcheck shell=bash disable=SC2034
set -euo pipefail

bin=$1
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill -KILL; rm -rf "$scratch"' EXIT
cd "$scratch"
# No test is heard.
export ALSOFT_DRIVERS=null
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
    unset WAYLAND_DISPLAY SDL_VIDEODRIVER
}

# Waits for a window whose title matches, gives it the keyboard, and prints its id.
focus_window() {
    local window
    window=$(timeout 30 xdotool search --sync --onlyvisible --name "$1" | head -n 1)
    xdotool windowfocus --sync "$window"
    echo "$window"
}
