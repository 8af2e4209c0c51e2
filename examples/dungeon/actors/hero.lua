local actor = require("game.actor")
local effects = require("game.effects")
local progress = require("game.progress")
local sword = require("game.sword")

local SPEED = 84
local SWING_TIME = 0.24
local STAGGER_TIME = 0.16
local SAFE_TIME = 1
local TALK_RANGE = 14

local FACINGS = {
    right = { x = 1, y = 0, angle = 0, pose = "side" },
    down = { x = 0, y = 1, angle = 90, pose = "down" },
    left = { x = -1, y = 0, angle = 180, pose = "side" },
    up = { x = 0, y = -1, angle = 270, pose = "up" },
}

local function pose(self, action)
    self.sprite:set_flip({ horizontal = self.facing == "left" })
    actor.play(self, action .. "_" .. FACINGS[self.facing].pose)
end

local function turn(self, x, y)
    if math.abs(x) > math.abs(y) then
        self.facing = x > 0 and "right" or "left"
    elseif y ~= 0 then
        self.facing = y > 0 and "down" or "up"
    end
end

local function walk(self, x, y)
    self.sprite:set_velocity(x * SPEED, y * SPEED)
    pose(self, (x ~= 0 or y ~= 0) and "walk" or "idle")
end

local function attack(self)
    self.busy = SWING_TIME
    self.sprite:set_velocity(0, 0)
    self.sprite:animator():stop()
    pose(self, "attack")
    sword.swing(self.object, FACINGS[self.facing])
end

local function prop_in_reach(self)
    local x, y = self.sprite:position()
    local size = 2 * TALK_RANGE
    local scene = self.object:collection():scene()
    local found = scene:overlapping(x - TALK_RANGE, y - 4 - TALK_RANGE, size, size, { groups = { "props" } })[1]
    return found and objects.owner_of(found.sprite)
end

local function offer_prop(self)
    local prop = prop_in_reach(self)
    if self.in_reach ~= (prop ~= nil) then
        self.in_reach = prop ~= nil
        msg.post("main:/main", "offer", { shown = self.in_reach })
    end
    if prop and input.pressed("talk") then
        msg.post(prop:address(), "use")
    end
end

local function obey_player(self)
    local x, y = input.vector("move")
    turn(self, x, y)
    offer_prop(self)
    if input.pressed("attack") then
        attack(self)
    else
        walk(self, x, y)
    end
end

local function suffer(self, source)
    local state = progress.current()
    state.health = state.health - 1
    self.busy, self.safe = STAGGER_TIME, SAFE_TIME
    actor.knock_back(self.sprite, source, 170)
    self.sprite:flash("#ff4050", 0.3)
    effects.burst(self.object, "#ff4050", 14)
    screen.view():effects():shake({ strength = 3, duration = 0.2 })
    audio.play("sound/hurt.wav")
end

function init(self)
    self.facing, self.busy, self.safe = "down", 0, 0
    actor.appear(self, "idle_down", { size = { 10, 8 }, group = "hero" })
    effects.light(self.object, { radius = 84, color = "#fff0d0", flicker = 0.03 })
end

function fixed_update(self, dt)
    self.busy, self.safe = math.max(self.busy - dt, 0), math.max(self.safe - dt, 0)
    self.sprite:set_opacity(self.busy == 0 and self.safe % 0.2 > 0.1 and 0.5 or 1)
    if progress.current().health <= 0 then
        msg.post("main:/main", "defeat")
    elseif self.busy == 0 then
        obey_player(self)
    end
end

function on_message(self, id, message)
    if id == "hurt" and self.safe == 0 then
        suffer(self, message)
    end
end
