#!/usr/bin/env bash
# `tethys serve`
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

mkdir site
echo mine >secret.txt
for file in index.html "é b.js" .hidden; do echo "this is $file" >"site/$file"; done
expect 1 "has no index.html" "$bin/tethys" serve .
expect 1 "absent: there is no such folder" "$bin/tethys" serve absent

"$bin/tethys" serve site --port 0 >log.txt &
server=$!
timeout 30 bash -c 'until grep -q Open log.txt; do sleep 0.05; done'
port=$(grep -oP '127.0.0.1:\K\d+' log.txt)

# get PATH [HOST]
get() {
    exec 3<>"/dev/tcp/127.0.0.1/$port"
    printf 'GET %s HTTP/1.1\r\nHost: %s\r\n\r\n' "$1" "${2:-127.0.0.1:$port}" >&3
    cat <&3
}
expect 0 "this is index.html" get "/?argument=play"
expect 0 "Content-Type: text/javascript" get "/%C3%A9%20b.js"
for path in /absent /.hidden /../secret.txt /%2E%2E/secret.txt '/..\secret.txt' "/$scratch/secret.txt"; do
    expect 0 "404 Not Found" get "$path"
done
expect 0 "403 Forbidden" get / elsewhere.test
expect 1 "cannot listen on port $port" "$bin/tethys" serve site --port "$port"
kill $server
wait $server || fail "it ended with status $?"
