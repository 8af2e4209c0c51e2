local actor = require("game.actor")
local progress = require("game.progress")

local function unlock(self)
    local state = progress.current()
    state.done[self.object:id()], state.has_key = true, false
    actor.play(self, "open")
    self.sprite:remove_collider()
    screen.view():effects():shake({ strength = 2, duration = 0.5 })
    audio.play("sound/gate.wav")
end

function init(self)
    if progress.current().done[self.object:id()] then
        actor.appear(self, "open")
    else
        actor.appear(self, "closed", { size = { 32, 12 }, group = "props" })
    end
end

function on_message(self, id)
    if id ~= "use" then
        return
    end
    if progress.current().has_key then
        unlock(self)
    else
        msg.post("main:/main", "say", { text = "The gate is locked. The hermit may know of a key." })
    end
end
