#!/usr/bin/env bash
# A game that does nothing but save is killed again and again. KILLS says how often.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

mkdir game
echo '{"name": "killed", "width": 64, "height": 64}' >game/tethys.json
cat >game/main.lua <<'END'
function init(self)
    self.count, self.bulk = 0, {}
    if saves.exists("slot") then
        local count = saves.load_game("slot").count
        assert(count == self.count and self.bulk[2000] == count, "the save is of two moments")
    end
    print("loaded " .. self.count)
    io.stdout:flush()
end
function fixed_update(self)
    self.count = self.count + 1
    for place = 1, 2000 do self.bulk[place] = self.count end
    local later = self.count % 2 == 0
    saves.save_game("slot", { count = self.count }, { in_background = later })
    if not later then
        print("saved " .. self.count)
        io.stdout:flush()
    end
end
END

saved=0
for ((kill = 0; kill < ${KILLS:-10}; ++kill)); do
    : >log.txt
    "$bin/tethys" run game --headless >log.txt 2>&1 &
    timeout 30 bash -c 'until grep -q saved log.txt; do sleep 0.01; done' || fail "it did not start: $(cat log.txt)"
    sleep "0.0$((RANDOM % 90 + 10))"
    kill -KILL $!
    wait $! 2>/dev/null || true
    loaded=$(sed -n 's/^loaded //p' log.txt)
    ((loaded >= saved)) || fail "save $saved had been written, and $loaded was loaded"
    saved=$(grep -E '^saved [0-9]+$' log.txt | cut -d' ' -f2 | sort -n | tail -n 1)
done
