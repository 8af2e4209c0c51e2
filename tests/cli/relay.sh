#!/usr/bin/env bash
# Matches through `tethys relay`: by itself, and behind nginx as the manual has it.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"
# shellcheck source=tests/support/matches.sh
source "$root/tests/support/matches.sh"

make_reporting_game game
play=("$bin/tethys" run game --headless --size 160x90 --frames 90 --players 2)
start_relay
expect 0 "This is a Tethys relay" curl --silent --noproxy '*' "${relay/ws/http}"
expect 1 "cannot listen on ${relay#ws://}" "$bin/tethys" relay "${relay#ws://}"
expect 1 "no room has this code" "${play[@]}" --join "$relay" --code nowhere
expect 1 "only a page can use wss://" "${play[@]}" --host "${relay/ws/wss}"

start_nginx
machine host "${play[@]}" --host "ws://127.0.0.1:$plain/relay" --random-input 1 --net-faults delay=50,loss=10
read -ra join < <(flags_to_join host)
expect 1 "another room has this code" "${play[@]}" --host "$relay" --code "${join[3]}"
expect 1 'is no relay: it answers "HTTP/1.1 404' "${play[@]}" --join "ws://127.0.0.1:$plain/elsewhere" --code a
machine guest "${play[@]}" --join "$relay" --code "${join[3]}" --random-input 2
end_alike host guest

echo "== The guests of a host that is killed are told"
machine host "$bin/tethys" run game --headless --size 160x90 --host "$relay"
read -ra join < <(flags_to_join host)
machine guest "${play[@]}" "${join[@]}"
wait_for host.log 'player 2 has joined' >/dev/null
kill_machine host
ends guest 1 "the host has left"
