# What the tests of the archives in build/dist share.
# shellcheck shell=bash disable=SC2034,SC2154
dist=$root/build/dist
cache=${XDG_CACHE_HOME:-$HOME/.cache}/tethys

# unpack ARCHIVE FOLDER
unpack() {
    mkdir -p "$2"
    if [[ $1 == *.zip ]]; then unzip -q "$1" -d "$2"; else tar -xf "$1" -C "$2"; fi
}
