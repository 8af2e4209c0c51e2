-- Two tones that die away.
local sounds = {}

local RATE = 22050

local function tone(key, from, to, seconds)
    local samples, phase, count = {}, 0, math.floor(seconds * RATE)
    for index = 1, count do
        local progress = index / count
        phase = phase + 2 * math.pi * (from + (to - from) * progress) / RATE
        samples[index] = 0.5 * (1 - progress) * math.sin(phase)
    end
    return audio.add(key, samples, RATE)
end

function sounds.make()
    return { kick = tone("kick", 220, 60, 0.1), goal = tone("goal", 440, 880, 0.5) }
end

return sounds
