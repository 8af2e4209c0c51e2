-- What one machine shows over the game, and which menu is open. Offline main.lua spawns it, and online local.lua.
-- It reads the game only through `net.read`.
local controls = require("game.controls")
local dialogue = require("interface.dialogue")
local hud = require("interface.hud")
local inventory = require("interface.inventory")
local menus = require("interface.menus")
local state = require("game.state")
local title = require("interface.title")
local together = require("interface.together")

-- Space both attacks and presses buttons, so a menu that opened at once would be closed by the next swing.
local ENDING_DELAY = 1.2

-- No save has widgets, so each menu follows from the mode.
---@type table<string, fun(self: table)>
local MENUS = {
    title = title.open,
    together = together.open,
    options = function(self) menus.options(self.game_mode == "title" and "title" or "paused") end,
    paused = menus.pause,
    talking = function(self) dialogue.open(self.speech) end,
    bag = function(self) self.inventory = inventory.open() end,
    defeated = menus.defeat,
    victorious = menus.victory,
}

-- In the lobby of a match, and after its end, there is no game to show.
local function game_is_running()
    return net.read("mode") ~= nil
end

local function show_menu(self, mode)
    ui.clear()
    self.mode, self.inventory = mode, nil
    self.hud = net.read("room_name") and hud.open()
    if MENUS[mode] then
        MENUS[mode](self)
    end
end

local function set_mode(self, mode)
    show_menu(self, mode)
    -- Online, the game goes on for the other player.
    if not net.online() then
        msg.post("main", "pause", { paused = mode ~= "playing" })
    end
end

local function follow_game_mode(self)
    local game_mode = net.read("mode")
    if game_mode == self.game_mode then
        return
    end
    self.game_mode = game_mode
    if self.delay then
        self.delay:cancel()
    end
    if game_mode == "defeated" then
        self.delay = timer.after(ENDING_DELAY, "menu", { message = { mode = "defeated" } })
    elseif game_mode == "victorious" then
        self.delay = timer.after(2 * ENDING_DELAY, "menu", { message = { mode = "victorious" } })
    end
    set_mode(self, (game_mode == "title" or game_mode == "playing") and game_mode or "waiting")
end

function init(self)
    net.on_announced(function(id, data)
        if id == "notice" then
            ui.toast(lang.tr(data.text), 3)
        elseif self.mode == "playing" and state.plays_here(data.number) then
            self.speech = data.speech
            set_mode(self, "talking")
        end
    end)
    menus.apply_theme()
end

function on_load(self)
    show_menu(self, self.mode)
end

function on_reload()
    menus.apply_theme()
end

function on_message(self, id, message)
    if id == "menu" and game_is_running() then
        self.speech = message.speech
        set_mode(self, message.mode)
    end
end

function update(self)
    if not game_is_running() then
        return
    end
    follow_game_mode(self)
    if self.mode == "playing" and controls.by_anyone("pressed", "pause") then
        set_mode(self, "paused")
    elseif self.mode == "playing" and controls.by_anyone("pressed", "bag") then
        set_mode(self, "bag")
    end
    if self.hud then
        hud.refresh(self.hud)
    end
    if self.inventory then
        inventory.refresh(self.inventory)
    end
    -- Online, the engine has F3 for this.
    if not net.online() and keyboard.pressed("f3") then
        profiler.toggle_overlay()
    end
end
