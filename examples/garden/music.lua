-- Each level has a piece of 120 beats a minute, and they share a layer of bells.
local music = {}

local function options(bells)
    return { loop = true, group = "music", layers = { { sound = audio.music("sounds/bells.opus"), gain = bells } } }
end

function music.start()
    audio.group("music"):set_ducking({ under = "world", gain = 0.7 })
    return { voice = audio.music("sounds/garden.opus"):play(options(0)), bells = 0 }
end

function music.celebrate(playing)
    playing.voice:fade_layer(audio.music("sounds/bells.opus"), 1, 2)
    playing.bells = 1
end

function music.change(playing, level)
    local piece = audio.music("sounds/" .. level:lower() .. ".opus")
    local voice = playing.voice:change_to(piece, { tempo = 120, every = 4 }, options(playing.bells))
    return { voice = voice, bells = playing.bells }
end

return music
