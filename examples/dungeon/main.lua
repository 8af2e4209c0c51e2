-- The game that all players share. Online, it runs alike on every machine, and local.lua is what differs.
--
--   actors/     one script for each kind of thing in the maps
--   systems/    scripts that outlast a room: the party, the camera and the hourglass
--   game/       modules that those share
--   interface/  what one player sees and chooses
--   bot/        plays for the tests, and for the argument `demo`
local bag = require("game.bag")
local languages = require("interface.languages")
local party = require("game.party")
local prefabs = require("game.prefabs")
local progress = require("game.progress")
local rooms = require("game.rooms")
local scenery = require("game.scenery")

local handlers = {}

function handlers.title(self)
    self.mode, self.two_players = "title", net.online()
    rooms.unload_all()
    scenery.show_night()
end

function handlers.new_game(self)
    self.mode, self.progress = "playing", progress.new()
    rooms.unload_all()
    rooms.enter("hall", "start")
end

function handlers.continue(self)
    local two_players = self.two_players
    local loaded, cause = pcall(saves.load_game, progress.SLOT)
    if loaded then
        -- A friend who has joined since the save was written stays.
        self.two_players = two_players
    else
        log.warning(tostring(cause))
        handlers.new_game(self)
        party.notify(lang.mark("The save could not be read."))
    end
end

function handlers.travel(_, message)
    rooms.enter(message.room, message.entry)
end

function handlers.pause(self, message)
    if self.mode == "playing" then
        self.room:set_enabled(not message.paused)
    end
end

function handlers.invite(self, message)
    self.two_players = message.invited
end

function handlers.defeat(self)
    self.mode = "defeated"
    self.room:set_enabled(false)
end

function handlers.victory(self)
    self.mode = "victorious"
    rooms.unload_all()
    scenery.show_dawn()
    audio.play("sound/victory.wav")
end

-- These come from a player's menu, perhaps on another machine, so each checks that it makes sense.
local commands = {}

function commands.play_again(self)
    if self.mode == "defeated" and self.progress.saved then
        handlers.continue(self)
    elseif self.mode == "defeated" or self.mode == "victorious" then
        handlers.new_game(self)
    end
end

function commands.use_item(_, data)
    bag.use(data.cell)
end

function commands.move_item(_, data)
    bag.swap(data.from, data.to)
end

local function start(self, argument)
    if net.online() and saves.exists(progress.SLOT) then
        -- The host has brought a save. It is loaded once `init` has built the game.
        handlers.title(self)
        msg.post(".", "continue")
    elseif net.online() or argument == "play" or argument == "demo" then
        handlers.new_game(self)
    else
        handlers.title(self)
    end
end

function init(self)
    prefabs.define()
    self.rooms, self.progress = {}, progress.new()
    self.two_players = input.player_count() > 1
    self.demo = sys.args()[1] == "demo" and not net.online()
    for _, system in ipairs({ "party", "camera", "hourglass" }) do
        objects.spawn(system, { id = system })
    end
    input.on_command(function(_, id, data)
        if commands[id] then
            commands[id](self, data)
        end
    end)
    audio.music("sound/theme.ogg"):play({ loop = true, gain = 0.5, fade_in = 1 })
    if not net.online() then
        languages.add()
        objects.spawn("interface", { id = "interface" })
    end
    start(self, sys.args()[1])
end

function on_reload()
    prefabs.define()
end

function on_message(self, id, message)
    handlers[id](self, message)
end
