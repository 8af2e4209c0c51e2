local actor = require("game.actor")
local effects = require("game.effects")
local progress = require("game.progress")

local function open(self)
    self.opened = true
    progress.give("key")
    actor.play(self, "open")
    effects.burst(self.object, "#ffd860", 30)
    audio.play("sound/pickup.wav")
    ui.toast(lang.tr("You found the key to the crypt."), 2)
end

function init(self)
    actor.appear(self, "closed", { size = { 16, 10 }, group = "props" })
    effects.light(self.object, { radius = 36, color = "#c0a060" })
end

function on_message(self, id)
    if id ~= "use" then
        return
    end
    if self.opened then
        msg.post("main:/main", "say", { speech = "empty_chest" })
    else
        open(self)
    end
end
