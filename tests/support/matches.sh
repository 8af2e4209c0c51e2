# What the scripts that play matches share. All of it stays on loopback, and ends by itself.
# shellcheck shell=bash disable=SC2034,SC2154

declare -A machines

# wait_for FILE PATTERN: prints what matches, once the file has it.
wait_for() {
    local left=1200
    until grep -soE "$2" "$1"; do
        ((--left > 0)) || fail "$1 never had '$2', but: $(cat "$1")"
        sleep 0.05
    done
}

# machine NAME COMMAND...: in the background, with a player's folder of its own. It prints to NAME.txt, and logs to NAME.log.
machine() {
    : >"$1.log"
    XDG_DATA_HOME=$scratch/$1 timeout -s KILL "${PATIENCE:-120}" "${@:2}" >"$1.txt" 2>"$1.log" &
    machines[$1]=$!
}

# Prints the flags with which others join that host.
flags_to_join() {
    wait_for "$1.log" '[-]-join [^ ]+ --code [[:alnum:]]+'
}

# ends NAME STATUS [TEXT]: waits for that machine, which must end so and have logged that.
ends() {
    local status=0
    wait "${machines[$1]}" || status=$?
    ((status == $2)) || fail "$1 ended with $status, not $2: $(cat "$1.log")"
    grep -qF -- "${3:-}" "$1.log" || [[ -z ${3:-} ]] || fail "$1 did not log '$3', but: $(cat "$1.log")"
}

# end_alike NAME...: they all end well, and have printed the same.
end_alike() {
    local name
    for name in "$@"; do
        ends "$name" 0
        grep -q '^ends in ' "$name.txt" || fail "$name has not printed its state"
        diff <(tr -d '\r' <"$1.txt") <(tr -d '\r' <"$name.txt") || fail "$1 and $name differ"
    done
}

# Ends that machine as a power cut would.
kill_machine() {
    pkill -KILL -P "${machines[$1]}"
    wait "${machines[$1]}" 2>/dev/null || true
}

# make_reporting_game FOLDER: the kickabout, which prints who comes and goes, and its last state. With the argument `plant`, it differs in step 100.
make_reporting_game() {
    cp -r "$root/examples/kickabout" "$1"
    cat >>"$1/main.lua" <<'END'
local play = fixed_update
function fixed_update(self)
    play(self)
    if sys.step_count() == 100 and sys.args()[1] == "plant" then self.score[2] = 40 end
end
input.on_player_changed(function(number, present) print(number, present and "joins" or "drops", sys.step_count()) end)
sys.on_ending(function() print("ends in step", sys.step_count(), sys.state_hash()) end)
END
}

# Starts a relay for the rest of the script, and sets `relay` to its address.
start_relay() {
    "$bin/tethys" relay 0 >relay.txt &
    relay=$(wait_for relay.txt 'ws://127.0.0.1:[0-9]+')
}

# Puts nginx before the relay as the manual does, and sets `plain` and `secure` to its ports.
# shellcheck disable=SC2016
start_nginx() {
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1 \
        -keyout key.pem -out certificate.pem 2>/dev/null
    plain=$((20000 + RANDOM % 5000))
    secure=$((plain + 5000))
    {
        echo "daemon off; master_process off; pid nginx.pid; events {} http { access_log off;"
        printf "%s_temp_path .;\n" client_body fastcgi proxy scgi uwsgi
        sed -n '/^```nginx/,/^```$/p' "$root/docs/relay.md" | sed -E "/^\`/d; s/listen 80/listen 127.0.0.1:$plain/; s/listen 443/listen 127.0.0.1:$secure/
            s|/etc/[^;]*fullchain.pem|certificate.pem|; s|/etc/[^;]*privkey.pem|key.pem|; s|127.0.0.1:7778|${relay#ws://}|"
        echo "}"
    } >nginx.conf
    PATH=$PATH:/usr/sbin nginx -p "$PWD" -c nginx.conf -e nginx.log &
    expect 0 "This is a Tethys relay" curl --silent --noproxy '*' --retry 20 --retry-connrefused --retry-delay 1 --cacert certificate.pem \
        "https://127.0.0.1:$secure/relay"
}
