---All that outlasts a room, and so all that a save holds.
---@class Progress
---@field room string Where a game that is continued begins.
---@field entry string
---@field health integer
---@field has_key boolean
---@field done table<string, boolean> By the ids of the objects that stay opened or slain.

local progress = { MAX_HEALTH = 5 }

local SLOT = "shrine"

---@return Progress
function progress.new()
    return { room = "hall", entry = "start", health = progress.MAX_HEALTH, has_key = false, done = {} }
end

---The main script holds it, so that reloading this module loses nothing.
---@return Progress
function progress.current()
    return objects.main():find("main"):script().progress
end

---@return boolean
function progress.is_saved()
    return saves.exists(SLOT)
end

---@param state Progress
function progress.save(state)
    saves.save(SLOT, state)
end

---@return Progress state That of a new game, if the save cannot be read.
function progress.load()
    local loaded, result = pcall(saves.load, SLOT)
    if loaded then
        return result
    end
    log.warning(tostring(result))
    ui.toast("The save could not be read.")
    return progress.new()
end

---@param state Progress
---@return string
function progress.describe(state)
    local words = { state.room, state.entry, state.health, tostring(state.has_key) }
    for id in pairs(state.done) do
        words[#words + 1] = id
    end
    return table.concat(words, " ")
end

return progress
