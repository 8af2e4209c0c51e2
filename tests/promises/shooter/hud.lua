local hud = {}

function hud.build()
    local drawings = screen.view():drawings()
    local style = { size = 10, outline_width = 1, outline_color = "#000000" }
    hud.score = drawings:add_text({ style = style }, { position = { 4, 3 } })
    hud.stock = drawings:add_text({ style = style, anchor = { 1, 0 } },
        { pin = { 1, 0 }, position = { -4, 3 } })
    hud.banner = drawings:add_text({ style = { size = 20, bold = true }, anchor = { 0.5, 0.5 } },
        { pin = { 0.5, 0.35 } })
end

function hud.show(state)
    hud.score:set_text(("%06d"):format(state.score))
    hud.stock:set_text(("●"):rep(state.bombs) .. " " .. ("♥"):rep(state.lives))
end

-- Gives the job that ends when the banner has faded.
function hud.announce(text)
    hud.banner:set_text(text)
    hud.banner:reveal({ per_second = 20 })
    return tween.start(1, 0, 1.5, function(opacity) hud.banner:set_opacity(opacity) end,
        { easing = "in_expo" })
end

return hud
