---What the hero takes from room to room.
---@class Progress
---@field health integer
---@field has_key boolean

local progress = { MAX_HEALTH = 5, SLOT = "game" }

---@return Progress
function progress.new()
    return { health = progress.MAX_HEALTH, has_key = false }
end

---The main script holds it, so that reloading this module loses nothing.
---@return Progress
function progress.current()
    return objects.main():find("main"):script().progress
end

return progress
