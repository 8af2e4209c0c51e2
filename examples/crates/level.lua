-- The ground, of which earth can be blown away and rock cannot.
local level = { width = 960, height = 272, ground = 224 }

local CELL = 8

local function is_rock(column, row)
    local overhang = row == 11 and column >= 22 and column <= 32
    return column == 0 or column == level.width // CELL - 1 or row >= level.ground // CELL or overhang
end

local function is_earth(column, row)
    return row >= 17 + math.abs(column - 70) ^ 2 // 6
end

function level.build(scene)
    local ground = scene:add_layer({ name = "ground", grid = { cell_size = { CELL, CELL } } })
    local rock = scene:define_tile({ image = assets.new_image(CELL, CELL, "#7c768a"), type = "solid" })
    level.earth = scene:define_tile({ image = assets.new_image(CELL, CELL, "#8a5a3c"), type = "solid" })
    for column = 0, level.width // CELL - 1 do
        for row = 0, level.height // CELL - 1 do
            ground:set_tile(column, row, is_rock(column, row) and rock or is_earth(column, row) and level.earth or 0)
        end
    end
    scene:set_bounds(0, 0, level.width, level.height)
    scene:set_background("#232848")
    scene:add_layer({ name = "things" })
    level.body = scene:add_level_body({ friction = 0.9 })
end

function level.dig(x, y, radius)
    for _, found in ipairs(screen.scene():overlapping_figure({ radius = radius, center = { x, y } })) do
        local cell = found.cell
        if found.layer and found.layer:tile(cell.column, cell.row) == level.earth then
            found.layer:set_tile(cell.column, cell.row, 0)
        end
    end
end

return level
