-- The rigid bodies: crates, a rope, a cart and bombs.
local art = require("art")
local level = require("level")

local things = {}

function things.add_crate(x, y)
    local crate = screen.scene():add_body({
        position = { x, y },
        shapes = { { rect = { -9, -9, 18, 18 }, group = "crates" } },
    })
    art.dress(crate, art.box(18, 18, "#c98a4b"))
    return crate
end

-- It hangs from the level, with a crate at its end. A blast tears it.
function things.add_rope(x, top, links)
    local scene, last, picture = screen.scene(), level.body, art.box(3, 6, "#d8c48a")
    for index = 0, links - 1 do
        local y = top + 6 * index
        local link = scene:add_body({ position = { x, y + 3 }, shapes = { { rect = { -1, -3, 2, 6 }, density = 3 } } })
        scene:add_joint({ kind = "hinge", first = last, second = link, anchor = { x, y }, break_force = 3000 })
        art.dress(link, picture)
        last = link
    end
    local bottom = top + 6 * links
    scene:add_joint({ first = last, second = things.add_crate(x, bottom + 9), anchor = { x, bottom }, break_force = 3000 })
end

-- Gives its body, and the joints that drive it.
function things.add_cart(x, y)
    local scene = screen.scene()
    local chassis = scene:add_body({
        position = { x, y },
        shapes = { { rect = { -36, -3, 72, 6 }, density = 6, friction = 1, name = "bed" } },
    })
    art.dress(chassis, art.box(72, 6, "#5fa8d3"))
    local axles = {}
    for index, offset in ipairs({ -26, 26 }) do
        local wheel = scene:add_body({ position = { x + offset, y + 7 }, shapes = { { radius = 7, density = 4, friction = 2 } } })
        axles[index] = scene:add_joint({
            kind = "wheel", first = chassis, second = wheel, anchor = { x + offset, y + 7 },
            frequency = 12, motor_strength = 4000,
        })
        art.dress(wheel, art.disc(7, "#4a4660"))
    end
    return chassis, axles
end

local BLAST_RADIUS = 44

local function explode(x, y)
    local scene = screen.scene()
    level.dig(x, y, BLAST_RADIUS)
    for _, found in ipairs(scene:overlapping_figure({ radius = BLAST_RADIUS, center = { x, y } })) do
        if found.body then
            local body_x, body_y = found.body:position()
            local away_x, away_y = vec2.normalized(body_x - x, body_y - y)
            local strength = math.min(60, 300 * found.body:mass())
            found.body:apply_impulse(away_x * strength, away_y * strength)
        end
    end
    local sparks = { speed = { 60, 200 }, direction = { 0, 360 }, life = 0.4, size = 4, color = { "#ffe080", "#00ff4020" } }
    local emitter = scene:layer("things"):drawings():add_emitter(sparks, { position = { x, y } })
    emitter:burst(60)
    emitter:remove_after(1)
    screen.view():effects():shake({ strength = 3 })
end

function things.throw_bomb(x, y, direction)
    local bomb = screen.scene():add_body({
        position = { x, y },
        velocity = { 170 * direction, -140 },
        spin_damping = 8,
        shapes = { { radius = 4, bounce = 0.3, group = "bombs", hits = { "tiles", "bodies", "crates" } } },
    })
    local sprite = art.dress(bomb, art.disc(4, "#e0504a"))
    timer.after(1, function()
        local at_x, at_y = bomb:position()
        sprite:remove()
        explode(at_x, at_y)
    end)
end

return things
