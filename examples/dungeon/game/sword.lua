local actor = require("game.actor")
local effects = require("game.effects")

local sword = {}

local REACH = 14
local SIZE = 30

local function draw_slash(object, facing)
    local sprite = object:sprite()
    local x, y = sprite:position()
    local slash = effects.bright_layer(object):add_sprite({
        position = { x + facing.x * 10, y - 9 + facing.y * 10 },
        anchor = { 0.5, 0.5 },
        rotation = facing.angle,
    })
    slash:play(assets.animations("art/slash.json"):tag("swing"))
    slash:animator():on_stopped(function() slash:remove_later() end)
end

---Hurts each enemy in front of the object.
---@param object GameObject
---@param facing { x: number, y: number, angle: number }
function sword.swing(object, facing)
    audio.play("sound/swing.wav", { pitch = 0.9 + math.random() * 0.2 })
    draw_slash(object, facing)

    local sprite = assert(object:sprite())
    local x, y = sprite:position()
    local left, top = x + facing.x * REACH - SIZE / 2, y - 4 + facing.y * REACH - SIZE / 2
    for _, hit in ipairs(object:collection():scene():overlapping(left, top, SIZE, SIZE, { groups = { "enemies" } })) do
        actor.hurt(sprite, hit.sprite)
    end
end

return sword
