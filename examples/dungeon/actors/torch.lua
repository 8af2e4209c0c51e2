local effects = require("game.effects")

local function kindle(self)
    local properties = self.object:marker().properties
    self.light = effects.light(self.object, { radius = properties.radius, color = properties.color, flicker = 0.12 })
    self.sparks = effects.rising_sparks(self.object)
end

local function put_out(self)
    self.light:remove()
    self.sparks:remove()
end

function init(self)
    kindle(self)
end

function on_reload(self)
    put_out(self)
    kindle(self)
end

function final(self)
    put_out(self)
end
