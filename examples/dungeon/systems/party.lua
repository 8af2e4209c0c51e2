-- Lets the second hero join and drop out, and ends the game when all have fallen.
local party = require("game.party")
local progress = require("game.progress")
local sand = require("game.sand")
local state = require("game.state")

local DEFEAT_TIME = 1
-- With sand left, the players get a moment in which to undo their fall.
local LAST_CHANCE_TIME = 2.5

-- A load and a rewind leave who is present as it is, so this compares in each step instead of listening for changes.
local function seat_second_player(game)
    -- A lone player has the whole keyboard, and every gamepad.
    input.set_player_count(game.two_players and 2 or 1)
    local wanted = game.two_players and (game.demo or input.player(2):present())
    local hero = party.hero(2)
    if wanted and not hero then
        local x, y = party.hero(1):sprite():position()
        party.add_hero(2, x + 8, y)
    elseif hero and not wanted then
        hero:remove()
        party.notify(lang.mark("The second hero has left."))
    end
end

local function watch_for_defeat(self, dt)
    if #party.standing() > 0 then
        self.all_fallen_for = 0
        return
    end
    local can_undo = not net.online() and sand.left() > 0
    if can_undo and self.all_fallen_for == 0 then
        party.notify(lang.mark("Turn the hourglass, quickly!"))
    end
    self.all_fallen_for = self.all_fallen_for + dt
    if self.all_fallen_for > (can_undo and LAST_CHANCE_TIME or DEFEAT_TIME) then
        msg.post("main", "defeat")
    end
end

function init(self)
    self.all_fallen_for = 0
end

function fixed_update(self, dt)
    local game = state.game()
    if game.room and game.room:enabled() then
        progress.current().seconds = progress.current().seconds + dt
        seat_second_player(game)
        watch_for_defeat(self, dt)
    end
end
