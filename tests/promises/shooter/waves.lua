-- Sends ever more drones, and after each flight of them a gunship.
local hud = require("hud")
local stage = require("stage")

function init(self)
    task.start(function()
        while true do
            self.wave = self.wave + 1
            task.wait_for(hud.announce("Wave " .. self.wave))
            for _ = 1, 3 + 2 * self.wave do
                objects.spawn("drone", {
                    position = { math.random(20, stage.width - 20), -10 },
                    properties = { speed = 60 + 10 * self.wave },
                })
                task.wait(0.5)
            end
            local gunship = objects.spawn("gunship", { position = { stage.width / 2, -15 } })
            task.wait_until(function() return not gunship:exists() end)
        end
    end)
end
