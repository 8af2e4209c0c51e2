#!/usr/bin/env bash
# Linux against Windows, under Wine: each hosts once, directly and through a relay of the other's.
# shellcheck source=tests/windows/wine.sh
source "$(dirname "$0")/wine.sh"
# shellcheck source=tests/support/matches.sh
source "$root/tests/support/matches.sh"

PATIENCE=700
make_reporting_game game
windows=$root/build/windows/bin/tethys.exe
bad=(run game --headless --size 160x90 --net-faults "delay=150,jitter=30,loss=10")

machine host "$bin/tethys" "${bad[@]}" --frames 10000 --host 127.0.0.1:0 --random-input 1
read -ra join < <(flags_to_join host)
machine linux "$bin/tethys" "${bad[@]}" --frames 10000 "${join[@]}" --random-input 2
machine first wine "$windows" "${bad[@]}" --frames 10000 "${join[@]}" --random-input 3
machine second wine "$windows" "${bad[@]}" --frames 10000 "${join[@]}" --random-input 4
end_alike host linux first second
cat host.txt

machine relay wine "$windows" relay 0
for place in 127.0.0.1:0 "$(wait_for relay.txt 'ws://127.0.0.1:[0-9]+')"; do
    machine host wine "$windows" "${bad[@]}" --frames 300 --players 2 --host "$place" --random-input 1
    read -ra join < <(flags_to_join host)
    machine guest "$bin/tethys" "${bad[@]}" --frames 300 "${join[@]}" --random-input 2
    end_alike host guest
done
