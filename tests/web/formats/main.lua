-- Uses each optional reader. play.sh gives it the files. Keys play a tone of 400 Hz in several ways.
local PICTURES = { "quarters.webp", "quarters-moving.webp", "every_part.svg", "moving.gif", "art/gardener.aseprite" }

local function tone(options)
    options.loop, options.loop_end, options.group = true, 0.1, "tones"
    return audio.music("steps.flac"):play(options)
end

local KEYS = {
    t = function(self) self.voice = tone({}) end,
    l = function() audio.group("tones"):set_effects({ low_pass_hz = 100 }) end,
    r = function() audio.group("tones"):set_effects({ reverb = 1, reverb_time = 8 }) end,
    e = function() audio.group("tones"):set_effects({ echo = 0.9, echo_delay = 0.1 }) end,
    n = function() audio.group("tones"):set_effects({}) end,
    s = function(self) self.voice:stop() end,
    c = function(self)
        local options = { loop = true, loop_end = 0.1, gain = 0.5, layers = { { sound = audio.music("steps.mp3"), gain = 0 } } }
        self.voice = self.voice:change_to(audio.music("steps.flac"), { tempo = 60 }, options)
    end,
    f = function(self) self.voice:fade_layer(audio.music("steps.mp3"), 1, 0.1) end,
}

function init()
    screen.set_scene(assets.map("garden.ldtk#Garden"))
    for place, file in ipairs(PICTURES) do
        local options = { image = assets.image(file), position = { 40 * place, 170 }, scale = { 2, 2 } }
        screen.scene():layer("Things"):add_sprite(options)
    end
    -- Crisp text in a font without hints needs the reader's own.
    screen.view():drawings():add_text({ text = "ABC", style = { font = assets.font("blocks.ttf"), size = 13, crisp = true } })
    local lengths = {}
    for _, file in ipairs({ "steps.mp3", "steps.flac", "steps.opus", "steps-cover.ogg", "steps-ima.wav" }) do
        lengths[#lengths + 1] = ("%.4f"):format(audio.sound(file):duration())
    end
    print("lengths", table.concat(lengths, " "))
    print("refused", select(2, pcall(assets.map, "garden.ldtk#Attic")))
end

function update(self)
    for key, act in pairs(KEYS) do
        if keyboard.pressed(key) then
            act(self)
        end
    end
end
