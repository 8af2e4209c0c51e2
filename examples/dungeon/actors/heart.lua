local effects = require("game.effects")
local progress = require("game.progress")

local function heal(self)
    local state = progress.current()
    if state.health < progress.MAX_HEALTH then
        state.health = state.health + 1
        effects.burst(self.object, "#ff6080", 16)
        audio.play("sound/pickup.wav")
        self.object:remove()
    end
end

function init(self)
    local marker = self.object:marker()
    local sprite = marker.layer:add_sprite({ image = assets.image("art/heart.png"), position = marker.position })
    self.object:set_sprite(sprite)
    sprite:set_collider({ kind = "trigger", hits = { "hero" } })
    sprite:pulse({ scale = 1.2, grow = 0.4, shrink = 0.4, loop = true })
    sprite:on_collision_stayed(function() heal(self) end)
end
