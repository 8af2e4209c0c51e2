local progress = require("game.progress")

local menus = {}

---@param text string
---@param id string The message that it sends to the main script.
---@return ButtonOptions
function menus.button(text, id)
    return { text = text, on_click = function() msg.post("main:/main", id) end }
end

function menus.apply_theme()
    ui.set_theme({
        text = { size = 9, color = "#f4e8d0" },
        panel = "#2a2040", control = "#40325c", hovered = "#5a4680", accent = "#ff9a40", focus_ring = "#ffc060",
        panel_skin = { image = assets.image("art/panel.png"), borders = { 4, 4, 4, 4 } },
    })
end

function menus.pause()
    local resume = menus.button("Resume", "resume")
    ui.add_dialog({
        title = "Paused",
        buttons = { resume, menus.button("Title", "title"), menus.button("Quit", "quit") },
        on_cancel = resume.on_click,
    })
end

function menus.defeat()
    ui.add_dialog({
        title = "You have fallen",
        text = "The crypt keeps its Ember, for now.",
        buttons = {
            menus.button("Try again", saves.exists(progress.SLOT) and "continue" or "new_game"),
            menus.button("Title", "title"),
        },
        cancellable = false,
    })
end

function menus.victory()
    ui.add_dialog({
        title = "The Ember is yours",
        text = "You carry it home, and the long winter ends.",
        buttons = { menus.button("Title", "title"), menus.button("Quit", "quit") },
        cancellable = false,
    })
end

return menus
