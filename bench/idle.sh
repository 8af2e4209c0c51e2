#!/usr/bin/env bash
# idle.sh FOLDER_OF_PROGRAMS [FLAGS]: what a still scene costs in a window under Xvfb.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../tests/support/script.sh" "$(realpath -e "${1:?the folder of the programs}")"

game=("$bin/first_program" "${@:2}")
seconds=10
start_display

now() { date +%s%N; }

# Of all its threads, in nanoseconds.
processor_time() { awk '{ sum += $1 } END { printf "%.0f", sum }' /proc/"$1"/task/*/schedstat; }

for _ in {1..9}; do
    start=$(now)
    "${game[@]}" --frames 1 >/dev/null 2>&1
    echo $(($(now) - start))
done | sort -n | awk 'NR == 1 { printf "%.0f ms to start, show a frame and end\n", $1 / 1e6 }'

"${game[@]}" &
sleep 2
before=$(processor_time $!)
sleep $seconds
awk -v spent=$(($(processor_time $!) - before)) "BEGIN { printf \"%.2f%% of a core\n\", spent / $seconds / 1e7 }"
awk '/^VmRSS/ { printf "%.1f MB resident\n", $2 * 1024 / 1e6 }' /proc/$!/status
kill $!
wait $!
kill %1
wait
