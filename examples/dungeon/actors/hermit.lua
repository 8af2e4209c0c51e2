local actor = require("game.actor")
local effects = require("game.effects")

function init(self)
    actor.appear(self, "idle", { size = { 12, 8 }, group = "props" })
    effects.light(self.object, { radius = 48, color = "#d0b080", flicker = 0.05 })
end

function on_message(_, id)
    if id == "use" then
        msg.post("main:/main", "say", { speech = "hermit" })
    end
end
