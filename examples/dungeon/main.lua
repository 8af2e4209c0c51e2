local menus = require("interface.menus")
local prefabs = require("game.prefabs")
local progress = require("game.progress")
local rooms = require("game.rooms")
local title = require("interface.title")

-- Space both attacks and presses buttons, so a menu that opened at once would be closed by the next swing.
local ENDING_DELAY = 0.8

-- Each of these stops the room, so of two that it posts in one step only the first may count.
local FROM_ROOM = { travel = true, say = true, defeat = true, victory = true }

local function leave_room(self)
    if self.room then
        self.room:unload()
        self.room = nil
    end
end

local function travel(self, name, entry)
    self.mode = "loading"
    if self.room then
        self.room:set_enabled(false)
    end
    rooms.enter(name, entry, function(room)
        leave_room(self)
        self.room, self.mode = room, "playing"
    end)
end

local function begin(self, state)
    ui.clear()
    leave_room(self)
    self.progress = state
    travel(self, state.room, state.entry)
end

local function halt(self, mode)
    self.mode = mode
    self.room:set_enabled(false)
end

local handlers = {}

function handlers.title(self)
    leave_room(self)
    self.mode, self.progress = "title", progress.new()
    title.show()
end

function handlers.new_game(self)
    begin(self, progress.new())
end

function handlers.continue(self)
    begin(self, progress.load())
end

function handlers.quit()
    sys.quit()
end

function handlers.travel(self, message)
    travel(self, message.room, message.entry)
end

function handlers.say(self, message)
    halt(self, "talking")
    msg.post("dialogue", "say", message)
end

function handlers.resume(self)
    self.mode = "playing"
    self.room:set_enabled(true)
end

function handlers.defeat(self)
    halt(self, "defeat")
    timer.after(ENDING_DELAY, menus.defeat)
end

function handlers.victory(self)
    halt(self, "victory")
    audio.play("sound/victory.wav")
    timer.after(ENDING_DELAY, menus.victory)
end

function init(self)
    prefabs.define()
    menus.apply_theme()
    self.mode, self.progress = "loading", progress.new()
    objects.spawn("hud", { id = "hud" })
    objects.spawn("dialogue", { id = "dialogue" })
    audio.music("sound/theme.ogg"):play({ loop = true, gain = 0.5, fade_in = 1 })
    sys.hash_state(function() return self.mode .. " " .. progress.describe(self.progress) end)

    if sys.args()[1] == "play" then
        handlers.new_game(self)
    else
        handlers.title(self)
    end
end

function on_reload()
    prefabs.define()
    menus.apply_theme()
end

function on_message(self, id, message)
    if self.mode == "playing" or not FROM_ROOM[id] then
        handlers[id](self, message)
    end
end

function update()
    if keyboard.pressed("f3") then
        profiler.toggle_overlay()
    end
end

function on_input(self, action, event)
    if action == "pause" and event.pressed and self.mode == "playing" then
        halt(self, "paused")
        menus.pause()
    end
end
