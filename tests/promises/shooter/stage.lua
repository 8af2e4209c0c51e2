-- The scene: two layers of stars that scroll for ever, the ships over them, and sparks on top.
local art = require("art")

local stage = { width = 240, height = 320 }
local CELL = 16
local COLUMNS, ROWS = stage.width // CELL, stage.height // CELL

local function add_stars(scene, name, tiles, opacity)
    local layer = scene:add_layer({
        name = name,
        grid = { cell_size = { CELL, CELL } },
        wrapping = { COLUMNS, ROWS },
        opacity = opacity,
        collides = false,
    })
    for _ = 1, 50 do
        layer:set_tile(math.random(0, COLUMNS - 1), math.random(0, ROWS - 1), tiles[math.random(#tiles)])
    end
end

function stage.build()
    local scene = assets.new_scene()
    scene:set_background("#0a0c20")
    local tiles = {}
    for index = 1, 3 do
        tiles[index] = scene:define_tile({ image = art.stars:frame(index, CELL, CELL) })
    end
    add_stars(scene, "far", tiles, 0.5)
    add_stars(scene, "near", tiles, 1)
    scene:add_layer({ name = "ships", z_order = 1 })
    scene:add_layer({ name = "sparks", z_order = 2 })
    local right, bottom = stage.width, stage.height
    local corners = { { 0, 0 }, { right, 0 }, { right, bottom }, { 0, bottom }, { 0, 0 } }
    scene:add_obstacle({ kind = "polyline", points = corners }, "solid", "edge")
    return scene
end

function stage.scroll(dt)
    for name, speed in pairs({ far = 15, near = 45 }) do
        local layer = screen.scene():layer(name)
        local _, y = layer:origin()
        layer:set_origin(0, (y + speed * dt) % stage.height)
    end
end

-- Gives an object a centred sprite where it was spawned.
function stage.embody(object, options, collider)
    options.position, options.anchor = object:marker().position, { 0.5, 0.5 }
    local sprite = screen.scene():layer("ships"):add_sprite(options)
    sprite:set_collider(collider)
    object:set_sprite(sprite)
    return sprite
end

function stage.remove_if_outside(object)
    local x, y = object:sprite():position()
    if x < -30 or x > stage.width + 30 or y < -30 or y > stage.height + 30 then
        object:remove()
    end
end

return stage
