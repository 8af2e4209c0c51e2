-- What flies straight, and tells the first thing that it hits: shots and power cells.
local art = require("art")
local stage = require("stage")

function init(self)
    local sprite = stage.embody(self.object,
        { image = art[self.picture], velocity = self.velocity, tint = self.tint },
        { kind = "trigger", group = self.object:type(), hits = { self.victim } })
    sprite:on_collision_entered(function(contact)
        msg.post(objects.owner_of(contact.other.sprite):address(), self.message, { amount = 1 })
        self.object:remove()
    end)
end

function fixed_update(self)
    stage.remove_if_outside(self.object)
end
