#!/usr/bin/env bash
# Each public member of a C++ class has a Lua function or field of its name, or a line in lua/unbound.txt.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

headers=$(cd "$root/include/tethys" && echo */*.hpp)
(cd "$root/include/tethys" && xargs awk -f "$root/tests/lua/members.awk" <<<"$headers") >members.txt
(($(wc -l <members.txt) > 1000)) || fail "the headers were not understood"
expect 0 "" awk -f "$root/tests/lua/whole.awk" "$root/lua/tethys.lua" "$root/lua/unbound.txt" members.txt

echo "scene/sprite.hpp Sprite levitate" >>members.txt
expect 1 "Sprite::levitate" awk -f "$root/tests/lua/whole.awk" "$root/lua/tethys.lua" "$root/lua/unbound.txt" members.txt
