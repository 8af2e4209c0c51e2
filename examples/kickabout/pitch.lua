-- The pitch and all that rolls on it, seen from above.
local pitch = { width = 720, height = 270 }

local INK, CHALK = "#1d2b20", "#90e8ffe8"
local SHIRTS = { "#e8554e", "#4e8fe8", "#f2a541", "#9b6fe0" }
local GOAL_DEPTH, GOAL_WIDTH, WALL = 28, 90, 8

local function walls()
    local width, height = pitch.width, pitch.height
    local post = (height - GOAL_WIDTH) / 2
    return {
        { 0, 0, width, WALL }, { 0, height - WALL, width, WALL }, { 0, 0, 2, height }, { width - 2, 0, 2, height },
        { 0, 0, GOAL_DEPTH, post }, { 0, height - post, GOAL_DEPTH, post },
        { width - GOAL_DEPTH, 0, GOAL_DEPTH, post }, { width - GOAL_DEPTH, height - post, GOAL_DEPTH, post },
    }
end

local function draw_ground(canvas)
    local width, height = pitch.width, pitch.height
    for stripe = 0, 11 do
        canvas:fill_rect(stripe * 60, 0, 60, height, stripe % 2 == 0 and "#3f8f4b" or "#479b53")
    end
    canvas:draw_shape({ radius = 40, center = { width / 2, height / 2 }, stroke = CHALK, stroke_width = 2 })
    for _, x in ipairs({ GOAL_DEPTH - 1, width / 2, width - GOAL_DEPTH + 1 }) do
        canvas:fill_rect(x - 1, 0, 2, height, CHALK)
    end
    for _, wall in ipairs(walls()) do
        canvas:draw_shape({ rect = wall, fill = "#24452c" })
    end
end

local function add_disc(radius, color, options)
    local image = target.draw(8 * radius, 8 * radius, function(canvas)
        local middle = { 4 * radius, 4 * radius }
        canvas:draw_shape({ radius = 4 * radius - 2, center = middle, fill = color, stroke = INK, stroke_width = 4 })
        canvas:draw_shape({ radius = radius, center = { 6 * radius, 4 * radius }, fill = INK })
    end)
    local scene = screen.scene()
    local sprite = scene:layer("things"):add_sprite({
        image = image, anchor = { 0.5, 0.5 }, scale = { 0.25, 0.25 }, sampling = "bilinear",
    })
    sprite:set_body(scene:add_body(options))
    return sprite
end

function pitch.build()
    local scene, shapes = screen.scene(), {}
    scene:set_gravity(0, 0)
    scene:set_bounds(0, 0, pitch.width, pitch.height)
    scene:add_layer({ name = "ground" }):drawings():add_image({ image = target.draw(pitch.width, pitch.height, draw_ground) })
    scene:add_layer({ name = "things" })
    for index, wall in ipairs(walls()) do
        shapes[index] = { rect = wall }
    end
    scene:add_body({ kind = "fixed", shapes = shapes })
    for _, x in ipairs({ 200, pitch.width - 200 }) do
        for _, y in ipairs({ 70, pitch.height - 70 }) do
            add_disc(12, "#c9a26b", { position = { x, y }, damping = 5, spin_damping = 3, shapes = { { radius = 12 } } })
        end
    end
end

function pitch.add_ball()
    return add_disc(6, "#ffffff", {
        position = { pitch.width / 2, pitch.height / 2 }, damping = 0.8, spin_damping = 1, bullet = true,
        shapes = { { radius = 6, density = 0.4, bounce = 0.8 } },
    })
end

function pitch.place_of(number)
    local side, is_back = number % 2 == 1 and -1 or 1, number > 2
    return pitch.width / 2 + side * (is_back and 190 or 70), pitch.height / 2
end

function pitch.add_footballer(number, name)
    local sprite = add_disc(10, SHIRTS[(number - 1) % #SHIRTS + 1], {
        position = { pitch.place_of(number) }, rotation = number % 2 == 1 and 0 or 180, damping = 6, fixed_rotation = true,
        shapes = { { radius = 10 } },
    })
    local label = { text = name ~= "" and name or tostring(number), style = { size = 9, outline_width = 1 }, anchor = { 0.5, 1 } }
    sprite:layer():drawings():add_text(label, { attached_to = sprite, position = { 0, -11 } })
    return sprite
end

function pitch.put(sprite, x, y)
    sprite:body():set_pose(x, y, sprite:body():rotation())
    sprite:body():set_velocity(0, 0)
end

-- The team that has scored, if the ball is there.
function pitch.scorer(x)
    return x > pitch.width - GOAL_DEPTH + 6 and 1 or x < GOAL_DEPTH - 6 and 2 or nil
end

return pitch
