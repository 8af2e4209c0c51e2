-- 10,000 chase a hero, keep apart and are shot. ../love has the same game.

local count, width, height = 10000, 1920, 1080
local bullets, steps, kills = {}, 0, 0
local hero

local function somewhere_on_the_rim()
    local along = math.random()
    if math.random(2) == 1 then return along * width, (math.random(2) - 1) * height end
    return (math.random(2) - 1) * width, along * height
end

local function hit(contact)
    if contact.sprite:visible() then
        contact.sprite:set_visible(false)
        contact.other.sprite:teleport(somewhere_on_the_rim())
        kills = kills + 1
    end
end

function init()
    local layer, image = screen.scene():add_layer({}), assets.new_bitmap(8, 8, "#ff8040"):image()
    local function add(x, y, collider)
        return layer:add_sprite({ image = image, anchor = { 0.5, 0.5 }, position = { x, y }, collider = collider })
    end
    local horde = layer:add_crowd({ speed = 60 })
    for _ = 1, count do
        horde:add(add(math.random() * width, math.random() * height, { radius = 4, group = "horde", hits = { "bullets" } }))
    end
    hero = add(width / 2, height / 2)
    horde:chase(hero)
    for place = 1, 120 do
        bullets[place] = add(-100, -100, { radius = 2, kind = "trigger", group = "bullets", hits = { "horde" } })
        bullets[place]:on_collision_entered(hit)
    end
end

function fixed_update()
    steps = steps + 1
    local x, y = width / 2 + 40 * math.cos(steps / 30), height / 2 + 40 * math.sin(steps / 30)
    hero:set_position(x, y)
    for shot = 1, 2 do
        local bullet, angle = bullets[(2 * steps + shot) % #bullets + 1], math.random() * 2 * math.pi
        bullet:teleport(x, y)
        bullet:set_velocity(600 * math.cos(angle), 600 * math.sin(angle))
        bullet:set_visible(true)
    end
end

-- The benchmark posts one at its end.
function on_message() assert(kills > 1.9 * steps - 120, "most bullets have hit nothing") end
