#!/usr/bin/env bash
# Runs the C++ tests for Windows under Wine, but for those in skipped.txt. Arguments after the first name their folders.
# shellcheck source=tests/windows/wine.sh
source "$(dirname "$0")/wine.sh"

skipped=$(sed -e '/^#/d' -e '/^$/d' "$root/tests/windows/skipped.txt" | paste -sd:)
names=("${@:2}")
((${#names[@]})) || mapfile -t names < <(basename -s _tests.exe "$bin"/*_tests.exe)

failed=()
for name in "${names[@]}"; do
    echo "== $name"
    timeout 300 wine "$bin/${name}_tests.exe" "--gtest_filter=-$skipped" >log.txt 2>&1 || failed+=("$name")
    # The last line is kept, as after a crash or a hang it names the test.
    sed -E '$!{/^\[( RUN|       OK|-----)|^Note|^Running main|^\s*$/d}' log.txt
done
((${#failed[@]} == 0)) || fail "${failed[*]}"
