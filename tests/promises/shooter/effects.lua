-- Explosions and floating scores.
local effects = {}

local function sparks()
    return screen.scene():layer("sparks"):drawings()
end

function effects.explode(x, y, strength)
    local emitter = sparks():add_emitter({
        capacity = 100, rate = 0, life = { 0.3, 0.7 }, direction = { 0, 360 }, speed = { 20, 110 },
        damping = 2, size = { 2, 5 }, end_scale = 0.2, color = { "#ffffff", "#ffb030", "#00ff3010" },
    }, { position = { x, y }, blend_mode = "add" })
    emitter:burst(15 * strength)
    emitter:remove_after(0.8)
    screen.view():effects():shake({ strength = strength, duration = 0.2 })
end

-- The tween ends with the script that calls this, so that must outlast the label.
function effects.float_text(x, y, text)
    local style = { size = 8, color = "#ffe080" }
    local label = sparks():add_text({ text = text, style = style, anchor = { 0.5, 0.5 } })
    tween.start(y, y - 16, 0.6, function(at) label:set_position(x, at) end, {
        easing = "out_cubic",
        on_complete = function() label:remove() end,
    })
end

return effects
