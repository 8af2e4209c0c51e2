#!/usr/bin/env bash
# Plays the platformer under a Wayland compositor with no screen, at two scales and with both renderers.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

# Sway refuses to run as root.
as_user=()
((EUID != 0)) || as_user=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
chmod a+rx .
mkdir -m 700 desktop
((EUID != 0)) || chown nobody desktop
printf 'xwayland disable\ndefault_border none\noutput HEADLESS-1 resolution 1280x720@75Hz\n' >sway.conf
unset DISPLAY SDL_VIDEODRIVER SDL_VIDEO_DRIVER
export XDG_RUNTIME_DIR=$PWD/desktop WAYLAND_DISPLAY=wayland-1
WLR_BACKENDS=headless WLR_RENDERER=pixman WLR_LIBINPUT_NO_DEVICES=1 "${as_user[@]}" sway --config sway.conf 2>sway.txt &
timeout 30 bash -c 'until compgen -G "desktop/sway-ipc*" >/dev/null; do sleep 0.05; done' || fail "sway: $(cat sway.txt)"
SWAYSOCK=$(compgen -G "$PWD/desktop/sway-ipc*")
export SWAYSOCK

for scale in 1 2; do
    swaymsg --quiet output HEADLESS-1 scale $scale
    for renderer in cpu gl; do
        what="at scale $scale with $renderer"
        "$bin/platformer" --renderer $renderer --record run --screenshot played.png 2>log.txt &
        game=$!
        timeout 30 bash -c 'until swaymsg -t get_tree | grep -q "Tethys platformer"; do sleep 0.05; done' || fail "$what: $(cat log.txt)"
        sleep 1
        wtype -s 500 -k Return -s 1000 -P Right -s 1200 -p Right -k F5 -s 300
        grim shown.png
        swaymsg --quiet kill
        wait "$game" || fail "$what, the game ended with status $?: $(cat log.txt)"

        [[ $(png_size played.png) == 1280x720 ]] || fail "$what, it drew $(png_size played.png) pixels on a screen of 1280x720"
        expect 0 "" "$bin/platformer" --headless --replay run --screenshot replayed.png
        [[ $renderer == gl ]] || cmp played.png replayed.png || fail "$what, the replay ends on another picture"
        # F5 saves only once the title has been left.
        rm user/tethys-platformer/saves/* || fail "$what, the keys did nothing"
        cp shown.png "$bin/../wayland-$scale-$renderer.png"
    done
done
swaymsg --quiet exit 2>/dev/null || true
wait
