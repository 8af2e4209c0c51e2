#!/usr/bin/env bash
# What a crash or a fatal error of an exported game leaves.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

ulimit -c 0
mkdir assets
echo '{"name": "Zoë fails", "game_version": "1.2.3"}' >assets/tethys.json
cp "$bin/../tests/failing_game" "$bin/../licences.txt" .
expect 0 "" "$bin/tethys" export assets --linux --program failing_game -o shipped
game=shipped/failing_game
folder="$XDG_DATA_HOME/Zoë fails"
report=$folder/error.log
replay=$folder/error.replay
expect 0 "Zoë fails 1.2.3" $game --version

# leaves STATUS CAUSE WAY: and its replay ends in the same way, without touching the report.
leaves() {
    rm -rf "$folder"
    expect "$1" "A report is in $report"$'\n'"A replay of the run is in $replay" $game --headless --seed 7 --by "$3"
    expect 0 "Zoë fails 1.2.3"$'\n'"Made with Tethys" cat "$report"
    expect 0 "$2" cat "$report"
    echo untouched >"$report"
    expect "$1" "failing, with" $game --headless --replay "$replay"
    expect 0 untouched cat "$report"
}
leaves 1 "as asked" error
leaves 139 "  failing_game+0x" null
leaves 139 "SIGSEGV" stack
leaves 134 "was aborted" abort
leaves 134 "nothing caught this exception: on another thread" thread

expect 1 "A report is in" $game --headless --record mine
[[ ! -e $replay ]] || fail "the replay of an earlier failure lies beside this report"

rm -rf "$folder"
expect 0 "" $game --headless --frames 10
expect 1 "as asked" "$bin/../tests/failing_game" --headless
[[ -z $(find "$XDG_DATA_HOME" -type f) ]] || fail "a run that ended well, or a game that is not exported, left files"

# types FLAGS...: a password and Enter, into a real window.
types() {
    local process
    $game --renderer cpu --size 200x100 --step -1 "$@" >log.txt 2>&1 &
    process=$!
    focus_window "fails$" >/dev/null
    xdotool sleep 0.5 type hunter2
    xdotool key Return
    wait $process && fail "it did not fail"
    expect 0 'with "hunter2" typed' cat log.txt
    # With no terminal, the player is told in a box.
    timeout 30 bash -c 'until xwininfo -root -tree | grep -q "failing_game has stopped"; do sleep 0.1; done' || fail "no box was shown"
    pkill -f "^tethys: message box .*$scratch"
}
start_display
types
expect 1 'with "xxxxxxx" typed' $game --headless --replay "$replay"
types --tell-all --by stack
expect 139 'with "hunter2" typed' $game --headless --replay "$replay"
