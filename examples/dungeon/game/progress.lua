---What the hero takes from room to room.
---@class Progress
---@field health integer
---@field bag table<integer, string> The names of the items, by their cells.

local progress = { MAX_HEALTH = 5, SLOT = "game", BAG_SIZE = 12 }

---@return Progress
function progress.new()
    return { health = progress.MAX_HEALTH, bag = { "sword", "potion" } }
end

---The main script holds it, so that reloading this module loses nothing.
---@return Progress
function progress.current()
    return objects.main():find("main"):script().progress
end

---@param item string|nil With nil, an empty cell.
---@return integer|nil
function progress.cell_of(item)
    for cell = 1, progress.BAG_SIZE do
        if progress.current().bag[cell] == item then
            return cell
        end
    end
end

---@param item string
function progress.give(item)
    progress.current().bag[assert(progress.cell_of(nil))] = item
end

return progress
