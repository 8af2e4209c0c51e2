#!/usr/bin/env bash
# A game goes on and ends, and so do its sounds, when the sound server stops serving, hangs or dies.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

mkdir game
cp "$root/examples/platformer/assets/theme.ogg" game
cat >game/main.lua <<'END'
function init()
    local music = audio.music("theme.ogg")
    music:on_playback_completed(function() sys.quit() end)
    music:play({ start_at = music:duration() - 3 })
end
END

start_sound_server
server=$(jobs -p | head -n 1)
for mishap in "pactl suspend-sink null 1" "kill -STOP $server" "pactl exit"; do
    kill -CONT "$server"
    pactl suspend-sink null 0
    timeout 30 bash -c 'while pactl list short sink-inputs | grep -q .; do sleep 0.05; done'
    SDL_VIDEO_DRIVER=dummy timeout --signal=KILL 60 "$bin/tethys" run game --size 8x8 2>log.txt &
    game=$!
    timeout 30 bash -c 'until pactl list short sink-inputs | grep -q .; do sleep 0.05; done'
    $mishap
    wait "$game" || fail "after $mishap, the game ended with status $?: $(cat log.txt)"
    expect 0 "the sound device has gone" cat log.txt
done
wait
