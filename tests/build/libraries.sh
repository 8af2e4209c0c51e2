#!/usr/bin/env bash
# The libraries are inside a game and hidden from its own, and a download that fails says what to do.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

needed=$(objdump -p "$bin/tethys" "$bin/platformer" | awk '$1 == "NEEDED" { print $2 }')
[[ $needed == *libc.so* ]] || fail "objdump lists no libraries"
! grep -vE '^(libc|libm|libgcc_s|libstdc\+\+|ld-linux[-a-z0-9_]*)\.so' <<<"$needed" || fail "a program needs those libraries"

# Every name has "tethys" in it, but for the standard library's templates and what the compiler adds.
expect 0 "" cmake --install "$bin/.." --prefix installed
nm --defined-only --extern-only --format=just-symbols installed/lib/cmake/tethys/libraries/lib/*.a >names.txt
grep -q '^tethys_stbi_load$' names.txt || fail "stb_image is not among the installed libraries"
standard='^_Z(T[VIS]|GV|Z)*N?K?(St|S[absiod]|9__gnu_cxx)|^_Z(n[wa]m|d[la])Pv|^_ZT[IS][FP]|^DW\.ref\.|^__clang_'
! grep -vE "tethys|$standard|^$|:$" names.txt | head | grep . || fail "a game's own library may have those names"

cat >download.cmake <<END
cmake_minimum_required(VERSION 3.25)
set(TETHYS_DOWNLOADS "$PWD/downloads")
include("$root/cmake/libraries/fetch.cmake")
fetch(demo d/demo/demo_1.tar \${SHA256} 0)
END
mkdir -p demo-1 mirror-security/pool/updates/main/d/demo
touch demo-1/demo.c
tar cf demo_1.tar demo-1
download=(env "TETHYS_MIRROR=file://$PWD/mirror" cmake "-DSHA256=$(sha256sum demo_1.tar | cut -c1-64)" -P download.cmake)
expect 1 "The library demo cannot be downloaded" "${download[@]}"
grep -qF "$PWD/downloads/demo_1.tar" output.txt || fail "it does not say where the file goes: $(cat output.txt)"

echo other >mirror-security/pool/updates/main/d/demo/demo_1.tar
expect 1 "demo_1.tar: its SHA-256 is" "${download[@]}"
cp demo_1.tar mirror-security/pool/updates/main/d/demo
expect 0 "" "${download[@]}"
rm -r mirror-security sources
expect 0 "" "${download[@]}"
[[ -f sources/demo/demo-1/demo.c ]] || fail "a file that is there already was not unpacked"
echo damaged >downloads/demo_1.tar
expect 1 "The library demo has a file whose" "${download[@]}"
