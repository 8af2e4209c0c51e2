#!/usr/bin/env bash
# `tethys new`. tests/build/install.sh builds what it makes in C++.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

game="games/Zoë's 島 @NAME@"
expect 0 "tethys run ." "$bin/tethys" new "$game/"
expect 0 "1 passed, 0 failed" "$bin/tethys" test "$game"
expect 0 " 0 problems" "$bin/tethys" check "$game"
expect 0 "\"name\": \"Zoë's 島 @NAME@\"" cat "$game/tethys.json"
cmp "$game/.tethys/api.lua" "$root/lua/tethys.lua"

sed -i 's/240/"tall"/' "$game/tethys.json"
expect 1 "tethys.json" "$bin/tethys" check "$game"

mkdir mine
echo kept >mine/main.lua
expect 1 "mine/main.lua: is there already" "$bin/tethys" new mine
expect 1 "mine/main.lua: is there already" "$bin/tethys" new mine --cpp
[[ $(ls -A mine) == main.lua ]] || fail "files were added: $(ls -A mine)"
expect 1 "must suit a file" "$bin/tethys" new 'say "hi"'
expect 1 "not UTF-8" "$bin/tethys" new $'caf\xE9'
expect 0 $'build/Mein_Spiel\n' "$bin/tethys" new --cpp "Mein Spiel ü"
expect 0 "build/game" "$bin/tethys" new --cpp test
