-- Plays the game. It only reads the state, and says what a player would press, so it cannot cheat.
-- It remembers nothing, and so can take over at any moment.
local fighting = require("bot.fighting")
local moving = require("bot.moving")
local rolling = require("bot.rolling")
local sight = require("bot.sight")

local bot = {}

local function use(view, id)
    local x, y = view:place_of(id)
    local intent = moving.walk_to(view, x, y + 11)
    intent.talk = vec2.distance_to(view.x, view.y, x, y + 11) < 5
    return intent
end

local function leave_by(view, id)
    local marker = view.map:marker(id)
    return moving.walk_to(view, marker.position.x + marker.size.x / 2, marker.position.y + marker.size.y / 2 + 4)
end

local rooms = {}

function rooms.hall(view)
    if view.goal == "gate" then
        return view.rested and use(view, "gate") or use(view, "shrine")
    end
    return leave_by(view, view.goal == "crypt" and "to_crypt" or "to_cistern")
end

function rooms.cistern(view)
    return fighting.fend_off(view) or view.goal == "hourglass" and use(view, "chest") or leave_by(view, "to_vault")
end

function rooms.vault(view)
    return fighting.fend_off(view) or rolling.fill_a_plate(view)
        or view.rested and view.saved and leave_by(view, "to_ossuary") or use(view, "shrine")
end

function rooms.ossuary(view)
    local intent = fighting.break_a_nest(view) or view.goal == "key" and use(view, "chest") or leave_by(view, "to_hall")
    -- Here no boulder is needed, so it knocks away any that is near.
    intent.attack = intent.attack or view:find("boulder")[1].distance < 22
    return intent
end

function rooms.crypt(view)
    return fighting.duel(view) or moving.walk_to(view, view:place_of("ember"))
end

---@param number integer That of the hero to play.
---@param read fun(field: string, address?: string): any Such as `net.read`.
---@return Intent
function bot.decide(number, read)
    local view = sight.look(number, read)
    return view and rooms[view.room](view) or { x = 0, y = 0 }
end

return bot
