local art = require("art")
local stage = require("stage")

local function shoot_at_player(self)
    local player = objects.find("player")
    if player then
        local x, y = self.sprite:position()
        local to_x, to_y = player:sprite():position()
        local angle = math.atan(to_y - y, to_x - x)
        objects.spawn("enemy_shot", {
            position = { x, y + 8 },
            properties = { velocity = { 90 * math.cos(angle), 90 * math.sin(angle) } },
        })
    end
end

local function patrol(self)
    self.sprite:move_to(stage.width / 2, 60, 1, "out_back")
    task.wait_until(function() return not self.sprite:scripted_movement_running() end)
    self.sprite:follow_path({ { 40, 60 }, { stage.width - 40, 60 } }, 50, "ping_pong")
    timer.every(0.9, function() shoot_at_player(self) end)
end

function init(self)
    self.sprite = stage.embody(self.object, { image = art[self.object:type()], velocity = { 0, self.speed } },
        { kind = "trigger", group = "enemy", hits = { "player", "shot" } })
    self.sprite:on_collision_entered(function(contact)
        if contact.other.group == "player" then
            msg.post("player", "hurt")
            msg.post(".", "hurt", { amount = 1 })
        end
    end)
    if self.patrols then
        task.start(function() patrol(self) end)
    end
end

function fixed_update(self)
    stage.remove_if_outside(self.object)
end

function on_message(self, id, message)
    if id ~= "hurt" then
        return
    end
    self.health = self.health - message.amount
    if self.health > 0 then
        tween.start(60, 255, 0.2, function(level) self.sprite:set_tint({ 255, level, level, 255 }) end)
        return
    end
    local x, y = self.sprite:position()
    msg.post("main", "enemy_destroyed", { x = x, y = y, points = self.points })
    if self.drops then
        objects.spawn(self.drops, { position = { x, y } })
    end
    self.object:remove()
end
