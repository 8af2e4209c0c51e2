local art = require("art")
local effects = require("effects")
local stage = require("stage")

local function shield(self)
    self.shielded = true
    task.start(function()
        for blink = 1, 10 do
            self.sprite:set_tint(blink % 2 == 1 and "#50ffffff" or "#ffffff")
            task.wait(0.1)
        end
        self.shielded = false
    end)
end

function init(self)
    self.sprite = stage.embody(self.object, {}, {
        size = { 10, 12 }, kind = "ghost", group = "player", hits = { "edge", "enemy", "enemy_shot", "cell" },
    })
    self.sprite:play(art.ship)
end

function fixed_update(self)
    local dx, dy = input.vector("move")
    self.sprite:set_velocity(dx * self.speed, dy * self.speed)
    self.sprite:set_rotation(dx * 12)
    if input.held("fire") and not self.reloading then
        local x, y = self.sprite:position()
        for _, offset in ipairs(self.twin and { -4, 4 } or { 0 }) do
            objects.spawn("shot", { position = { x + offset, y - 10 } })
        end
        self.reloading = true
        timer.after(0.15, function() self.reloading = false end)
    end
end

function on_message(self, id)
    if id == "hurt" and not self.shielded then
        local x, y = self.sprite:position()
        effects.explode(x, y, 5)
        self.twin = false
        shield(self)
        msg.post("main", "life_lost")
    elseif id == "power_up" then
        self.twin = true
        self.sprite:pulse({ scale = 1.5 })
    end
end
