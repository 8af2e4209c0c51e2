#!/usr/bin/env bash
# Each C++ or Lua listing in the manual is, line for line, part of an example that is compiled; and those run.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

# The tutorial has a test of its own.
shopt -s extglob
squeezed() { tr -d ' \n'; }
compiled=$(find "$root/examples" \( -name '*.[ch]pp' -o -name '*.lua' \) -exec cat {} + | squeezed)

awk '/^```(cpp|lua)/ { file = "listing-" ++count; next } /^```/ { file = "" } file { print >file }' \
    "$root/README.md" "$root"/docs/!(tutorial).md
for listing in listing-*; do
    [[ $compiled == *"$(squeezed <"$listing")"* ]] || fail "no example holds this listing: $(cat "$listing")"
done

for example in "$root"/examples/*/; do
    [[ -f $example/main.lua || $example == */own_window/ ]] || expect 0 "" "$bin/$(basename "$example")" --headless --frames 30
done
expect 0 "main:/king#script is hurt" "$bin/scripted" --headless --frames 90 --size 320x180 --renderer gl
expect 0 "1 passed" "$bin/tethys" test "$root/examples/first_program/assets"
expect 0 "3 passed" "$bin/tethys" test "$root/examples/crates"
expect 0 "3 passed" "$bin/tethys" test "$root/examples/kickabout"
expect 0 "2 passed" "$bin/tethys" test "$root/examples/garden"
expect 0 " 0 problems" "$bin/tethys" check "$root/examples/garden"
