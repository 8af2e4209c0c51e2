#!/usr/bin/env bash
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

cp -r "$root/examples/platformer/assets" "Zoë 日本語"
map="Zoë 日本語/level.tmx"

# 150x24 cells of 16 pixels, and the room that the offsets of the image layers ask for.
expect 0 "" "$bin/tethys" render "$map" -o whole.png --renderer cpu
[[ $(png_size whole.png) == 2912x669 ]] || fail "the picture is $(png_size whole.png)"
expect 0 "" "$bin/tethys" render "$map" -o on-gl.png --renderer gl
[[ $(png_size on-gl.png) == 2912x669 ]] || fail "on OpenGL the picture is $(png_size on-gl.png)"

map_of() { echo "<map orientation='orthogonal' width='4' height='2' tilewidth='16' tileheight='16'><objectgroup>$1</objectgroup></map>"; }
map_of "" >blank.tmx
map_of "<object width='64' height='32'><text>Sign</text></object>" >sign.tmx
"$bin/tethys" render blank.tmx -o blank.png
"$bin/tethys" render sign.tmx -o without.png
"$bin/tethys" render sign.tmx -o with.png --text
cmp blank.png without.png || fail "text was drawn without --text"
! cmp -s blank.png with.png || fail "--text drew no text"
rm blank.tmx sign.tmx

expect 0 "" "$bin/tethys" view "$map" --headless --size 320x200 --frames 2 --screenshot view.png
[[ $(png_size view.png) == 320x200 ]] || fail "the screenshot is $(png_size view.png)"

expect 1 "nowhere.tmx: there is no such file" "$bin/tethys" render nowhere.tmx -o out.png
expect 1 "nowhere.tmx: there is no such file" "$bin/tethys" view nowhere.tmx --headless
expect 1 "no/folder.png: cannot be written" "$bin/tethys" render "$map" -o no/folder.png
expect 1 "--headless runs without one" "$bin/tethys" view "$map"

expect 2 "must end in .png" "$bin/tethys" render "$map" -o "$map"

for projection in orthogonal isometric isometric-axial staggered hex-pointy hex-flat oblique-right oblique-left; do
    expect 0 "" "$bin/tethys" view --stress 300 --projection "$projection" --headless --frames 1 --screenshot "$projection.png"
done
[[ $(cksum -- ortho*.png iso*.png stag*.png hex*.png oblique*.png | cut -d ' ' -f 1 | sort -u | wc -l) == 8 ]] ||
    fail "two projections look the same"
expect 2 'no command "rnu"; did you mean "run"?' "$bin/tethys" rnu island
expect 2 "tutorial.md" "$bin/tethys"
expect 2 "A map, or --stress N, is required" "$bin/tethys" view

echo '{"not": "a map"}' >"Zoë 日本語/settings.json"
expect 0 "2 files checked, 0 problems" "$bin/tethys" check .
cp "$map" "Zoë 日本語/second.TMX"
rm "Zoë 日本語/sky.png" "Zoë 日本語/hills.png"
expect 1 "3 files checked, 4 problems" "$bin/tethys" check .
grep -q 'second.TMX:5: imagelayer "sky" needs "sky.png"' output.txt || fail "$(cat output.txt)"
mkdir shaders
echo 'vec4 effect(vec2 uv) { return source(uv); }' >shaders/good.frag
echo 'void main () { what another program reads }' >shaders/foreign.glsl
echo 'float twice(float x) { return 2.0 * x; }' >shaders/helpers.glsl
expect 0 "1 file checked, 0 problems" "$bin/tethys" check shaders
printf '\xEF\xBB\xBFvec4 effect(vec2 uv) {\r\n    return sorce(uv);\r\n}\r\n' >shaders/bad.FRAG
expect 1 "bad.FRAG:2: the shader does not compile" "$bin/tethys" check shaders
__EGL_VENDOR_LIBRARY_FILENAMES=none expect 0 "bad.FRAG: was not compiled" "$bin/tethys" check shaders
mkdir empty
expect 1 "empty: holds no map" "$bin/tethys" check empty

rm "Zoë 日本語/tiles.png"
expect 1 'tiles.tsx:3: tileset "tiles" needs "tiles.png", which does not exist' "$bin/tethys" render "$map" -o out.png
[[ $(wc -l <output.txt) == 1 && ! -e out.png ]] || fail "a failed render must print one line and write nothing"

expect 2 "--output is required" "$bin/tethys" render "$map"
expect 2 "is not a size such as 1280x720" "$bin/tethys" view "$map" --size large
expect 0 "render" "$bin/tethys" --help
