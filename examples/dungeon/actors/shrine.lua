local actor = require("game.actor")
local effects = require("game.effects")
local progress = require("game.progress")

function init(self)
    actor.appear(self, "idle", { size = { 16, 10 }, group = "props" })
    effects.light(self.object, { radius = 56, color = "#70d8ff", flicker = 0.05 })
end

function on_message(self, id)
    if id == "use" then
        progress.current().health = progress.MAX_HEALTH
        saves.save_game(progress.SLOT, {}, { in_background = true })
        effects.burst(self.object, "#70d8ff", 40)
        audio.play("sound/save.wav")
        msg.post("main:/main", "say", { speech = "shrine" })
    end
end
