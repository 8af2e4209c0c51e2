-- The menus tell main.lua what the player has chosen.
local menus = {}

local function button(text, message)
    return { text = text, on_click = function() msg.post("main", message) end }
end

function menus.title(heading, best)
    local page = ui.add_stack({ panel = true }, { pin = { 0.5, 0.5 }, size = { 150, 0 } })
    page:add_label({ text = heading, scale = 1.8, align = "center", color = "#ffb030" })
    page:add_label({ text = "Best: " .. best, align = "center" })
    page:add_button(button("Play", "start"))
    page:add_button({ text = "Quit", on_click = sys.quit })
    page:focus()
    return page
end

function menus.pause()
    local dialog = ui.add_dialog({
        title = "Paused",
        buttons = { button("Resume", "resume"), button("Give up", "give_up") },
        on_cancel = function() msg.post("main", "resume") end,
    })
    dialog:add_label({ text = "Volume" })
    local volume = dialog:add_slider({
        value = audio.master():gain(), min = 0, max = 1, step = 0.25,
        on_change = function(gain) audio.master():set_gain(gain) end,
    })
    dialog:add_check_box({
        text = "Full screen", checked = screen.fullscreen(), on_change = screen.set_fullscreen,
    })
    volume:focus()
    return dialog
end

return menus
