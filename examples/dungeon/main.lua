local dialogue = require("interface.dialogue")
local inventory = require("interface.inventory")
local languages = require("interface.languages")
local menus = require("interface.menus")
local prefabs = require("game.prefabs")
local progress = require("game.progress")
local rooms = require("game.rooms")
local title = require("interface.title")

-- Space both attacks and presses buttons, so a menu that opened at once would be closed by the next swing.
local ENDING_DELAY = 0.8

-- These count only in play. Most stop the room, so of two that it posts in one step only the first may count.
local FROM_ROOM = { travel = true, say = true, offer = true, open_bag = true, defeat = true, victory = true }

local function unload_rooms(self)
    for _, room in pairs(self.rooms) do
        room:unload()
    end
    self.rooms, self.room = {}, nil
end

-- No save has widgets, so each menu follows from the mode.
local MENUS = { title = title.add_menu, paused = menus.pause, defeated = menus.defeat, victorious = menus.victory }

function MENUS.playing(self)
    self.prompt = menus.playing(self.room:find("hero"):sprite())
    self.prompt:set_visible(self.offering)
end

function MENUS.talking(self)
    dialogue.open(self.speech)
end

function MENUS.bag(self)
    self.bag_grid = inventory.open()
end

function MENUS.options(self)
    menus.options(self.room and "paused" or "title")
end

local function show_menu(self, mode)
    self.mode, self.prompt, self.bag_grid = mode, nil, nil
    ui.clear()
    if MENUS[mode] then
        MENUS[mode](self)
    end
end

local function travel(self, name, entry)
    if self.room then
        self.room:find("hero"):remove()
    end
    self.room, self.offering = rooms.enter(name, entry), false
    self.rooms[name] = self.room
    show_menu(self, "playing")
end

local function halt(self, mode)
    self.room:set_enabled(false)
    show_menu(self, mode)
end

local handlers = {}

function handlers.title(self)
    unload_rooms(self)
    title.show()
    show_menu(self, "title")
end

function handlers.new_game(self)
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

function handlers.offer(self, message)
    self.offering = message.shown
    self.prompt:set_visible(message.shown)
end

function handlers.say(self, message)
    self.speech = message.speech
    halt(self, "talking")
end

handlers.reply = handlers.say

function handlers.open_bag(self)
    halt(self, "bag")
end

function handlers.resume(self)
    self.room:set_enabled(true)
    show_menu(self, "playing")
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
    languages.add()
    menus.apply_theme()
    self.rooms, self.progress = {}, progress.new()
    objects.spawn("hud", { id = "hud" })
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
    if event.pressed and self.mode == "playing" and (action == "pause" or action == "bag") then
        halt(self, action == "pause" and "paused" or "bag")
    end
end
