#!/usr/bin/env bash
# Each C++ listing in the manual is, line for line, part of an example that is compiled; and those run.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

squeezed() { tr -d ' \n'; }
compiled=$(find "$root/examples" -name '*.[ch]pp' -exec cat {} + | squeezed)

awk '/^```cpp/ { file = "listing-" ++count; next } /^```/ { file = "" } file { print >file }' \
    "$root/README.md" "$root"/docs/*.md
for listing in listing-*; do
    [[ $compiled == *"$(squeezed <"$listing")"* ]] || fail "no example holds this listing: $(cat "$listing")"
done

for example in "$root"/examples/*/; do
    expect 0 "" "$bin/$(basename "$example")" --headless --frames 30
done
