-- What the players want. All input comes through `input.player`, so it is the same at one keyboard and online.
local bot = require("bot")
local state = require("game.state")

local controls = {}

---@class Intent
---@field x number
---@field y number
---@field attack? boolean
---@field talk? boolean

---@param number integer That of a hero.
---@return Intent
function controls.intent_of(number)
    local game = state.game()
    if game.demo then
        return bot.decide(number, net.read)
    end
    local player = input.player(number)
    local x, y = player:vector("move")
    return { x = x, y = y, attack = player:held("attack") or player:pressed("attack"), talk = player:pressed("talk") }
end

---@param how "held"|"pressed"
---@param action string
---@return boolean
function controls.by_anyone(how, action)
    for number = 1, input.player_count() do
        local player = input.player(number)
        if player[how](player, action) then
            return true
        end
    end
    return false
end

return controls
