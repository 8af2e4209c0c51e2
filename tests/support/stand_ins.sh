# Players that do nothing, for the tests of exports that play no game.
# shellcheck shell=bash disable=SC2154

# make_stand_ins FOLDER [VERSION]
make_stand_ins() {
    local maker
    maker="Made with Tethys ${2:-$("$bin/tethys" --version | cut -d' ' -f2)} for"
    mkdir "$1"
    echo terms >"$1/licences.txt"
    echo "// $maker web." >"$1/player.js"
    echo "$maker linux." >"$1/player"
    # One section with no name.
    perl -e 'print "\0asm\1\0\0\0", pack("C C/a", 0, "\0$ARGV[0] And more.")' "$maker web." >"$1/player.wasm"
    # The headers of a 64-bit program with one section, which holds the sentence.
    perl -e 'print pack("a60 V a4 v v x12 v v  v x30 V V x16 V V x44 V x128  a8 V4 x12 V  \@1024 a512", "MZ", 64, "PE", 0x8664, 1, 240, 0x22,
        0x20B, 4096, 512, 8192, 1024, 16, ".rdata", 512, 4096, 512, 1024, 0x40000040, $ARGV[0])' "$maker windows." >"$1/player.exe"
}
