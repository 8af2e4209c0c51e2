local paths = {}

-- A sprite's position is the bottom of its collider, and it is the collider's middle that must clear the walls.
local LIFT = 4

---@param scene Scene
---@param sprite Sprite
---@param x number
---@param y number
---@return number x, number y Where the sprite should head next, to get round the walls to that point.
function paths.next_stop(scene, sprite, x, y)
    local walls = scene:layer("walls")
    local from_x, from_y = sprite:position()
    local column, row = walls:cell_at(from_x, from_y - LIFT)
    local to_column, to_row = walls:cell_at(x, y - LIFT)
    local path = walls:find_path(column, row, to_column, to_row, { diagonals = true })
    if #path <= 2 then
        return x, y
    end
    local stop_x, stop_y = walls:cell_center(path[2].column, path[2].row)
    return stop_x, stop_y + LIFT
end

return paths
