#!/usr/bin/env bash
# An export's icon, title and version, and what it does with an icon or a player that will not do.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"
# shellcheck source=tests/support/stand_ins.sh
source "$root/tests/support/stand_ins.sh"

make_stand_ins players
export=("$bin/tethys" export game --player players)
mkdir -p game/art
touch game/main.lua
cp "$root/examples/dungeon/art/icon.png" game/art
settings() { echo "{\"name\": \"maze\", \"title\": \"Zoë's \\\"迷宮\\\" <b>\", $1}" >game/tethys.json; }

settings '"game_version": "v1.20.3-beta", "icon": "ART\\icon.png", "orientation": "landscape"'
expect 0 "" "${export[@]}" --web
expect 0 '"name": "Zoë'\''s \"迷宮\" <b>"' cat game-web/manifest.json
expect 0 '"orientation": "landscape"' cat game-web/manifest.json
expect 0 '<meta name="version" content="v1.20.3-beta">' cat game-web/index.html
[[ $(png_size game-web/icon-192.png)$(png_size game-web/icon-512.png) == 192x192512x512 ]] || fail "the icons have other sizes"

# As binutils reads them.
expect 0 "" "${export[@]}" --windows -o windows
x86_64-w64-mingw32-windres -i windows/maze.exe -O rc >resources.rc
for wanted in 'FILEVERSION 1, 20, 3, 0' '"ProductVersion", "v1.20.3-beta"' '"OriginalFilename", "maze.exe"' \
    '"FileDescription", L"Zo\353'\''s ""\x8ff7\x5bae"" <b>"' '"Translation", 0x409, 1200' 'Has 6 elements'; do
    grep -qF "$wanted" resources.rc || fail "no $wanted in: $(grep -v '0x.*0x.*0x' resources.rc)"
done

# refused TEXT FLAGS...: for a zip, for a new folder and over an earlier export.
refused() {
    local before
    before=$(find . -type f ! -name output.txt -exec md5sum {} + -o -type d -print | sort)
    for output in new/out.zip new/out game-web; do expect 1 "$1" "${export[@]}" "${@:2}" -o $output; done
    [[ $(find . -type f ! -name output.txt -exec md5sum {} + -o -type d -print | sort) == "$before" ]] || fail "'$1' left something"
}
settings '"icon": "absent.png"'
refused 'absent.png: is the setting "icon"' --web
expect 1 'absent.png: is the setting "icon"' "$bin/tethys" check game
expect 1 'absent.png: is the setting "icon"' "$bin/tethys" run game --headless
cp "$root/examples/dungeon/art/title.png" game/wide.png
settings '"icon": "wide.png"'
refused "wide.png: is 400x240, and an icon must be a square of 16 to 1024 pixels" --windows
settings '"icon": "main.lua"'
refused "game/main.lua: " --linux
settings '"icon": "art/icon.png", "pack": {"exclude": ["art"]}'
refused "art/icon.png: is the setting \"icon\", and is not among the files that are packed" --web
settings '"version": "1.2"'
refused 'a game'\''s own is "game_version"' --web

settings '"version": 1'
refused "players/player: is of Tethys $("$bin/tethys" --version | cut -d' ' -f2) for linux, and this export needs" --linux-arm64
truncate -s -2 players/player.{wasm,exe}
refused "players/player.wasm: is cut short" --web
refused "players/player.exe: is cut short" --windows
head -c -100 "$bin/../player/player" >players/player
refused "players/player: is cut short" --linux
echo "<html>" >players/player.js
refused "players/player.js: is damaged, or not of this release" --web
rm -r players
make_stand_ins players 0.0.9
refused "players/player.exe: is of Tethys 0.0.9 for windows" --windows
rm players/player.exe
refused "players/player.exe: is missing" --windows
