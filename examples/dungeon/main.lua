local menus = require("interface.menus")
local prefabs = require("game.prefabs")
local progress = require("game.progress")
local rooms = require("game.rooms")
local title = require("interface.title")

-- Space both attacks and presses buttons, so a menu that opened at once would be closed by the next swing.
local ENDING_DELAY = 0.8

-- Each of these stops the room, so of two that it posts in one step only the first may count.
local FROM_ROOM = { travel = true, say = true, defeat = true, victory = true }

local function unload_rooms(self)
    for _, room in pairs(self.rooms) do
        room:unload()
    end
    self.rooms, self.room = {}, nil
end

local function travel(self, name, entry)
    if self.room then
        self.room:find("hero"):remove()
    end
    self.room, self.mode = rooms.enter(name, entry), "playing"
    self.rooms[name] = self.room
end

-- No save has widgets, so each menu follows from the mode.
local MENUS = { title = title.add_menu, paused = menus.pause, defeated = menus.defeat, victorious = menus.victory }

local function show_menu(self, mode)
    self.mode = mode
    ui.clear()
    if MENUS[mode] then
        MENUS[mode]()
    end
end

local function halt(self, mode)
    self.mode = mode
    self.room:set_enabled(false)
end

local handlers = {}

function handlers.title(self)
    unload_rooms(self)
    title.show()
    show_menu(self, "title")
end

function handlers.new_game(self)
    ui.clear()
    unload_rooms(self)
    self.progress = progress.new()
    travel(self, "hall", "start")
end

function handlers.continue(self)
    local loaded, cause = pcall(saves.load_game, progress.SLOT)
    if not loaded then
        log.warning(tostring(cause))
        ui.toast("The save could not be read.")
        show_menu(self, self.mode)
    end
end

function handlers.menu(self, message)
    show_menu(self, message.mode)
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
    timer.after(ENDING_DELAY, "menu", { message = { mode = "defeated" } })
end

function handlers.victory(self)
    halt(self, "victory")
    audio.play("sound/victory.wav")
    timer.after(ENDING_DELAY, "menu", { message = { mode = "victorious" } })
end

function init(self)
    prefabs.define()
    menus.apply_theme()
    self.rooms, self.progress = {}, progress.new()
    objects.spawn("hud", { id = "hud" })
    objects.spawn("dialogue", { id = "dialogue" })
    audio.music("sound/theme.ogg"):play({ loop = true, gain = 0.5, fade_in = 1 })

    if sys.args()[1] == "play" then
        handlers.new_game(self)
    else
        handlers.title(self)
    end
end

function on_load(self)
    show_menu(self, self.mode)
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
        show_menu(self, "paused")
    end
end
