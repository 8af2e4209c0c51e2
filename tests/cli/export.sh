#!/usr/bin/env bash
# `tethys export`, with stand-ins for the players. tests/web and tests/windows play what it makes of the real ones.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"
# shellcheck source=tests/support/stand_ins.sh
source "$root/tests/support/stand_ins.sh"

game="Zoë's 迷宮"
mkdir "$game"
make_stand_ins player
echo 'function init() print("it runs") sys.quit() end' >"$game/main.lua"
web=("$bin/tethys" export --web --player player)
# In the C locale of a bare system, CMake cannot open a zip of such a name.
archive=(env LC_ALL=C.UTF-8 cmake -E tar)

expect 1 "keep the name that it had: {\"name\": \"$game\"}" "${web[@]}" "$game/"
echo "{\"name\": \"$game\"}" >"$game/tethys.json"
expect 0 "" "${web[@]}" "$game/"
expect 0 "<title>Zoë&#39;s 迷宮</title>" cat "$game-web/index.html"
cmp player/player.wasm "$game-web/player.wasm"
expect 0 "it runs" "$bin/tethys" run "$game-web/game.zip" --headless

printf '\xEF\xBB\xBF{"version": 1,\r\n"name": "maze", "title": "<b>\\"@NAME@\\"&"}' >"$game/tethys.json"
expect 0 "" "${web[@]}" "$game"
expect 0 "<title>&#60;b&#62;&#34;&#64;NAME&#64;&#34;&#38;</title>" cat "$game-web/index.html"
expect 0 'data-name="maze"' cat "$game-web/index.html"

expect 0 "ready to upload" "${web[@]}" "$game" -o out/itch.ZIP
expect 0 $'game.zip\nicon-192.png\nicon-512.png\nindex.html\nlicences.txt\nmanifest.json\noffline.js\nplayer.js\nplayer.wasm' cmake -E tar tf out/itch.ZIP
[[ $(ls -A out) == itch.ZIP ]] || fail "more was left behind: $(ls out)"

# An export inside its own game is not packed into the next.
for output in "$game/site" "$game/site/" "$game/site.zip" "$game/site.zip"; do
    expect 0 "" "${web[@]}" "$game" -o "$output"
done
expect 0 "" "${web[@]}" "$game" -o last
cmp last/game.zip "$game-web/game.zip" || fail "the pack has grown: $(cmake -E tar tf last/game.zip)"

mkdir blog
echo mine >blog/index.html
expect 1 "index.html: is not from an earlier export" "${web[@]}" "$game" -o blog
expect 0 mine cat blog/index.html
expect 0 "" "$bin/tethys" pack "$game" -o desktop.zip
expect 1 "desktop.zip: is not from an earlier export" "${web[@]}" "$game" -o desktop.zip
expect 1 "is a game's own folder" "${web[@]}" "$game" -o "$game"
expect 1 "has no main.lua" "${web[@]}" blog
expect 1 "absent: is not a folder" "${web[@]}" absent
expect 1 "blog/player.js: is missing" "$bin/tethys" export "$game" --web --player blog
expect 2 "--web" "$bin/tethys" export "$game"

echo '<h2>@TITLE@</h2>' >"$game/page.html"
expect 0 "" "${web[@]}" "$game"
expect 0 "<h2>&#60;b" cat "$game-web/index.html"
expect 0 'rel="manifest"' cat "$game-web/index.html"

windows=("$bin/tethys" export --windows --player player)
expect 0 "$game-windows.zip" "${windows[@]}" "$game"
! grep -q warning output.txt || fail "good names were warned of: $(cat output.txt)"
expect 0 $'maze/licences.txt\nmaze/maze-assets.zip\nmaze/maze.exe' "${archive[@]}" tf "$game-windows.zip"
expect 1 "desktop.zip: is not from an earlier export" "${windows[@]}" "$game" -o desktop.zip
expect 2 "Exactly 1" "${windows[@]}" --web "$game"
expect 1 "game.exe: is no name for an export" "${windows[@]}" "$game" -o game.exe
expect 1 "game.tar.gz: is no name for an export" "${windows[@]}" "$game" -o game.tar.gz

mkdir -p odd/{Art,art,dir.}
touch odd/{main.lua,Aux.png,'what?.txt',É.txt,é.txt,Art/a,art/b,dir./c,com0.txt,auxiliary}
echo '{"name": "odd"}' >odd/tethys.json
expect 0 "" "${windows[@]}" odd
[[ $(grep -c '^odd/' output.txt) == 5 ]] || fail "not five warnings: $(cat output.txt)"
for warning in 'Aux.png: .*device' 'what?.txt: .*no ?' 'é.txt: .*"É.txt"' 'art: .*"Art"' 'dir\.: .*full stop'; do
    grep -q "^odd/$warning" output.txt || fail "no '$warning' in: $(cat output.txt)"
done
echo '{"name": "renamed"}' >odd/tethys.json
expect 0 "renamed.exe" "${windows[@]}" odd
echo '{"version": 1, "name": "Part 2."}' >odd/tethys.json
expect 1 "Windows drops a full stop" "${windows[@]}" odd

# With the real player. An export inside the game is not packed into the next.
expect 0 "bytes" "$bin/tethys" export --linux "$game" -o "$game/for linux"
expect 0 "it runs" "$game/for linux/maze" --headless
expect 0 "" "$bin/tethys" export --linux "$game"
cp -r "$game/for linux" beside
echo mine >beside/odd
echo '{"name": "odd"}' >odd/tethys.json
expect 1 "is not from an earlier export" "$bin/tethys" export --linux odd -o beside
expect 0 mine cat beside/odd
mkdir notes
echo mine >notes/licences.txt
expect 1 "licences.txt: is not from an earlier export" "$bin/tethys" export --linux "$game" -o notes
mkdir art
touch art/{licences.txt,tree-assets.zip}
cmake -E tar cf art.zip --format=zip art
for output in art art.zip; do
    expect 1 "is not from an earlier export" "${windows[@]}" "$game" -o "$output"
    expect 1 "is not from an earlier export" "$bin/tethys" export --linux "$game" -o "$output"
done
expect 1 "linux.zip: is not an earlier pack" "$bin/tethys" pack "$game" -o "$game-linux.zip"
expect 0 "" "$bin/tethys" pack "$game" -o desktop.zip
mkdir unpacked
(cd unpacked && "${archive[@]}" xf "../$game-linux.zip")
cmp unpacked/maze/maze-assets.zip "$game/for linux/maze-assets.zip" || fail "the pack has grown"
expect 0 "it runs" unpacked/maze/maze --headless
rm unpacked/maze/maze-assets.zip
expect 1 "maze-assets.zip: is not beside the program" unpacked/maze/maze --headless

printf '\nif then' >"$game/broken.lua"
expect 1 "broken.lua:2:" "${web[@]}" "$game" -o broken
[[ ! -e broken ]] || fail "a broken game was exported"
