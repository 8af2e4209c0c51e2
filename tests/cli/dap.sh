#!/usr/bin/env bash
# Debugs games with the client that VS Code's own adapters are tested with.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

expect 1 "standard input: expected a Content-Length" "$bin/tethys" dap <<<"help"
expect 0 "" "$bin/tethys" dap </dev/null
! grep -qa supportsConfigurationDoneRequest "$bin/../player/player" || fail "the player has the debugger"

TETHYS=$bin/tethys NODE_PATH=$root/build/node/node_modules SDL_VIDEODRIVER=dummy node --test --test-reporter=spec "$root/tests/cli/dap.js"
