#!/usr/bin/env bash
# In bare Debians, the archive alone makes, tests and exports a game. With X11's client libraries added, that is played.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"
# shellcheck source=tests/release/archives.sh
source "$root/tests/release/archives.sh"

as_root=()
((EUID == 0)) || as_root=(sudo --preserve-env=DISPLAY)
# shellcheck disable=SC2016
mirror=$(apt-get indextargets --format '$(REPO_URI)' | grep -m 1 '/debian/$')
start_display

# bootstrap SUITE: once, and with the packages of X11's client libraries kept aside.
bootstrap() {
    local system=$cache/debian/$1
    [[ ! -d $system/x11 ]] || return 0
    "${as_root[@]}" rm -rf "$system"
    mkdir -p "$cache/debian"
    expect 0 "" "${as_root[@]}" debootstrap --variant=minbase "$1" "$system" "$mirror"
    # shellcheck disable=SC2016
    "${as_root[@]}" chroot "$system" sh -ec 'apt-get -qq update; apt-get -qq clean; apt-get -qq install --download-only libx11-6 libxext6
        mkdir x11.part; for package in /var/cache/apt/archives/*.deb; do dpkg -x $package x11.part; done; mv x11.part x11' >/dev/null
}

# inside COMMANDS: with no network, in a folder of the system's whose name is not plain.
inside() {
    # shellcheck disable=SC2016
    "${as_root[@]}" unshare --mount --net sh -ec 'mount -t proc proc "$0/proc"; mount --rbind /dev "$0/dev"; mount --bind "$1" "$0/mnt"
        mkdir -p "$0/tmp/.X11-unix"; mount --bind /tmp/.X11-unix "$0/tmp/.X11-unix"
        exec chroot "$0" env -i DISPLAY="$DISPLAY" HOME=/mnt "PATH=/mnt/é b/tethys/bin:/usr/bin:/bin" sh -ec "cd /mnt; $2"' \
        "$cache/debian/$suite" "$scratch/$suite" "$1; chmod -R a+rwX /mnt"
}

for suite in bullseye bookworm trixie; do
    echo "== $suite"
    bootstrap $suite
    unpack "$dist/tethys-linux-x86_64.tar.gz" "$suite/é b"
    # shellcheck disable=SC2016
    expect 0 "1 passed, 0 failed" inside 'tethys new isle; for to in linux linux-arm64 windows web; do tethys export isle --$to; done; tethys test isle'
    unpack $suite/isle-linux.zip $suite/shipped
    expect 1 "there is no display" inside "shipped/isle/isle || { chmod -R a+rwX /mnt; exit 1; }"
    expect 0 "" inside "shipped/isle/isle --headless --size 400x240 --frames 60 --screenshot idle.png"

    x11="LD_LIBRARY_PATH=/x11/usr/lib/x86_64-linux-gnu XLOCALEDIR=/x11/usr/share/X11/locale"
    inside "$x11 shipped/isle/isle --size 400x240 --frames 300 --record run --screenshot played.png" >log.txt 2>&1 &
    game=$!
    window=$(focus_window isle)
    xprop -id "$window" _NET_WM_ICON | grep -q '32 x 32' || fail "the window has no icon"
    xdotool sleep 0.5 keydown Right sleep 1 keyup Right
    wait $game || fail "the game ended with status $?: $(cat log.txt)"
    expect 0 "steps replayed as recorded" "$bin/tethys" run $suite/isle --headless --replay $suite/run --screenshot replayed.png
    cmp $suite/played.png replayed.png || fail "the replay ends on another picture"
    ! cmp -s $suite/{played,idle}.png || fail "the keys did nothing"
done
