local actor = require("game.actor")
local progress = require("game.progress")

local function unlock(self)
    progress.current().bag[progress.cell_of("key")] = nil
    actor.play(self, "open")
    self.sprite:remove_collider()
    screen.view():effects():shake({ strength = 2, duration = 0.5 })
    audio.play("sound/gate.wav")
end

function init(self)
    actor.appear(self, "closed", { size = { 32, 12 }, group = "props" })
end

function on_message(self, id)
    if id ~= "use" then
        return
    end
    if progress.cell_of("key") then
        unlock(self)
    else
        msg.post("main:/main", "say", { speech = "locked_gate" })
    end
end
