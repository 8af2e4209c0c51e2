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
    wine "$bin/${name}_tests.exe" --gtest_brief=1 "--gtest_filter=-$skipped" 2>&1 | cat || failed+=("$name")
done
((${#failed[@]} == 0)) || fail "${failed[*]}"
