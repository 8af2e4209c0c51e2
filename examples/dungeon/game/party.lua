-- The heroes in the room, and how to tell their players something.
local progress = require("game.progress")
local state = require("game.state")

local party = {}

---@param number integer
---@return GameObject|nil
function party.hero(number)
    local room = state.game().room
    return room and room:find(state.HERO_IDS[number])
end

---@return GameObject[]
function party.heroes()
    local room = state.game().room
    return room and room:objects("hero") or {}
end

---@return Sprite[] sprites Those of the heroes who have not fallen.
function party.standing()
    local sprites = {}
    for _, hero in ipairs(party.heroes()) do
        if progress.current().health[hero:script().number] > 0 then
            sprites[#sprites + 1] = hero:sprite()
        end
    end
    return sprites
end

---@param sprite Sprite
---@return Sprite|nil hero, number distance The standing hero who is nearest to it.
function party.nearest_to(sprite)
    local x, y = sprite:position()
    local nearest, least = nil, math.huge
    for _, hero in ipairs(party.standing()) do
        local distance = vec2.distance_to(x, y, hero:position())
        if distance < least then
            nearest, least = hero, distance
        end
    end
    return nearest, least
end

---@param number integer
---@param x number
---@param y number
function party.add_hero(number, x, y)
    local room = state.game().room
    room:spawn("hero", {
        id = state.HERO_IDS[number], layer = room:scene():layer("actors"), position = { x, y }, properties = { number = number },
    })
end

---Shows a toast to all players.
---@param text string Not yet translated, as each may have another language.
function party.notify(text)
    net.announce("notice", { text = text })
end

---Opens a conversation for one player.
---@param number integer
---@param speech string See interface/speeches.lua.
function party.say(number, speech)
    net.announce("speech", { number = number, speech = speech })
end

return party
