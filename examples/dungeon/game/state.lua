-- How other scripts reach what the game knows.
local state = {}

---The ids of the heroes in their room, by the numbers of their players.
state.HERO_IDS = { "hero", "hero2" }

---The main script holds the state, so that reloading a module loses nothing. This is not for local.lua's side.
---@return table self That of main.lua.
function state.game()
    return objects.main():find("main"):script()
end

---@param number integer
---@param field string
---@return any value Nil while that player has no hero.
function state.read_hero(number, field)
    local room = net.read("room_name")
    return room and net.read(field, room .. ":/" .. state.HERO_IDS[number])
end

---@return integer number The hero that this machine's interface is about. A spectator watches the first.
function state.own_number()
    return net.status().player == 2 and 2 or 1
end

---@param number integer
---@return boolean
function state.plays_here(number)
    return not net.online() or number == state.own_number()
end

return state
