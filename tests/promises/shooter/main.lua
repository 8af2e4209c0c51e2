-- Ember Run, a vertical shooter. The arrows fly, Space fires, B drops a bomb and Escape pauses.
local effects = require("effects")
local hud = require("hud")
local menus = require("menus")
local stage = require("stage")

local rules = sys.section("rules")
local handlers = {}

local function define_prefabs()
    local function define(name, script, properties)
        objects.define(name, { script = script .. ".lua", properties = properties })
    end
    define("player", "player", { speed = rules.speed })
    define("waves", "waves", { wave = 0 })
    define("drone", "enemy", { health = 1, points = 100, speed = 70 })
    define("gunship", "enemy", { health = 6, points = 500, speed = 0, patrols = true, drops = "cell" })
    define("shot", "projectile",
        { picture = "shot", tint = "#80e0ff", velocity = { 0, -320 }, victim = "enemy", message = "hurt" })
    define("enemy_shot", "projectile",
        { picture = "cell", tint = "#ff4060", velocity = { 0, 90 }, victim = "player", message = "hurt" })
    define("cell", "projectile",
        { picture = "cell", velocity = { 0, 60 }, victim = "player", message = "power_up" })
end

local function finish(self)
    self.playing = false
    for _, object in ipairs(objects.main():objects()) do
        if object ~= self.object then
            object:remove()
        end
    end
    hud.banner:set_text("")
    if self.score > self.best then
        self.best = self.score
        saves.save("scores", { best = self.best })
        ui.toast("A new record!", 2)
    end
    self.menu = menus.title("Game over", self.best)
end

function handlers.start(self)
    self.menu:remove()
    self.playing, self.score, self.lives, self.bombs = true, 0, rules.lives, rules.bombs
    objects.spawn("player", { id = "player", position = { stage.width / 2, stage.height - 40 } })
    objects.spawn("waves", { id = "waves" })
end

function handlers.enemy_destroyed(self, message)
    self.score = self.score + message.points
    effects.explode(message.x, message.y, 2)
    effects.float_text(message.x, message.y, "+" .. message.points)
end

function handlers.life_lost(self)
    self.lives = self.lives - 1
    if self.lives == 0 then
        finish(self)
    end
end

function handlers.resume()
    sys.set_paused(false)
end

function handlers.give_up(self)
    sys.set_paused(false)
    finish(self)
end

local function drop_bomb(self)
    self.bombs = self.bombs - 1
    local filter = { groups = { "enemy" }, triggers = true }
    for _, found in ipairs(screen.scene():overlapping(0, 0, stage.width, stage.height, filter)) do
        msg.post(objects.owner_of(found.sprite):address(), "hurt", { amount = 10 })
    end
    local camera = screen.camera()
    tween.start(1.15, 1, 0.4, function(zoom) camera:set_zoom(zoom) end, { easing = "out_quad" })
end

function init(self)
    self.score, self.lives, self.bombs = 0, 0, 0
    self.best = saves.exists("scores") and saves.load("scores").best or 0
    define_prefabs()
    screen.set_scene(stage.build(), { effect = "fade", duration = 0.3 })
    screen.camera():set_position(stage.width / 2, stage.height / 2)
    ui.set_theme({ text = { size = 10 }, accent = "#ff8030" })
    hud.build()
    self.menu = menus.title("Ember Run", self.best)
    sys.hash_state(function() return ("%d %d"):format(self.score, self.lives) end)
end

function fixed_update(self, dt)
    stage.scroll(dt)
    hud.show(self)
end

function on_message(self, id, message)
    handlers[id](self, message)
end

function on_input(self, action, event)
    if not (self.playing and event.pressed) then
        return false
    end
    if action == "pause" then
        sys.set_paused(true)
        self.menu = menus.pause()
        return true
    elseif action == "bomb" and self.bombs > 0 then
        drop_bomb(self)
        return true
    end
    return false
end
