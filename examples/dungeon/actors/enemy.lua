local actor = require("game.actor")
local effects = require("game.effects")
local paths = require("game.paths")

local THINK_TIME = 0.15
local STAGGER_TIME = 0.22

local function chase(self)
    local hero = objects.find("hero")
    if not hero or self.stagger > 0 then
        return
    end

    local x, y = hero:sprite():position()
    local _, _, distance = actor.toward(self.sprite, x, y)
    if distance > self.sight then
        self.sprite:set_velocity(0, 0)
        return
    end

    local dx, dy = actor.toward(self.sprite, paths.next_stop(self.object:collection():scene(), self.sprite, x, y))
    self.sprite:set_velocity(dx * self.speed, dy * self.speed)
    self.sprite:set_flip({ horizontal = dx < 0 })
end

local function die(self)
    effects.burst(self.object, "#c8b8ff", self.boss and 90 or 20)
    if self.boss then
        screen.view():effects():shake({ strength = 6, duration = 0.6 })
    end
    self.object:remove()
end

local function suffer(self, source)
    self.sprite:flash("#ffffff", 0.25)
    self.health, self.stagger = self.health - 1, STAGGER_TIME
    actor.knock_back(self.sprite, source, self.recoil)
    effects.burst(self.object, "#ffc860", 12)
    audio.play("sound/hit.wav")
    if self.health <= 0 then
        die(self)
    end
end

function init(self)
    self.stagger, self.thinking = 0, 0
    actor.appear(self, self.animation, {
        size = { 12, 8 }, kind = "ghost", group = "enemies", hits = { "tiles", "water", "hero" },
    })
    self.sprite:on_collision_stayed(function(contact)
        if contact.other.group == "hero" and self.stagger == 0 then
            actor.hurt(self.sprite, contact.other.sprite)
        end
    end)
end

function fixed_update(self, dt)
    self.stagger = math.max(self.stagger - dt, 0)
    self.thinking = self.thinking - dt
    if self.thinking <= 0 then
        self.thinking = THINK_TIME
        chase(self)
    end
end

function on_message(self, id, message)
    if id == "hurt" then
        suffer(self, message)
    end
end
