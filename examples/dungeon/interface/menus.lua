local progress = require("game.progress")

local mark = lang.mark

local menus = {}

---@param text string
---@param id string The message that it sends to the main script.
---@param message? table
---@return ButtonOptions
function menus.button(text, id, message)
    return { text = text, on_click = function() msg.post("main:/main", id, message) end }
end

function menus.apply_theme()
    local pictures = { heart = assets.image("art/heart.png"), key = assets.image("art/key.png") }
    ui.set_theme({
        text = { size = 8, color = "#f4e8d0", line_spacing = 1.2, pictures = pictures },
        panel = "#2a2040", control = "#40325c", hovered = "#5a4680", accent = "#ff9a40", focus_ring = "#ffc060",
        panel_skin = { image = assets.image("art/panel.png"), borders = { 4, 4, 4, 4 } },
    })
end

---@param hero Sprite
---@return Widget prompt It shows over the hero while there is something to use.
function menus.playing(hero)
    ui.add_image({ image = assets.image("art/bag.png"), on_click = function() msg.post("main:/main", "open_bag") end }, {
        pin = { 0.5, 0 }, position = { 0, 4 }, size = { 18, 18 }, tooltip = mark("Bag"),
    })
    return ui.add_prompt({ action = "talk" }, { follow = hero, position = { 0, -23 }, visible = false })
end

function menus.pause()
    local resume = menus.button(mark("Resume"), "resume")
    ui.add_dialog({
        title = mark("Paused"),
        buttons = {
            resume,
            menus.button(mark("Title"), "title"),
            menus.button(mark("Options"), "menu", { mode = "options" }),
            menus.button(mark("Quit"), "quit"),
        },
        on_cancel = resume.on_click,
    })
end

---@param back_to string The mode that follows.
function menus.options(back_to)
    local back = menus.button(mark("Back"), "menu", { mode = back_to })
    local dialog = ui.add_dialog({ title = mark("Options"), buttons = { back }, on_cancel = back.on_click })
    dialog:add_options_page({
        actions = {
            { name = "attack", text = mark("Attack") },
            { name = "talk", text = mark("Talk") },
            { name = "bag", text = mark("Bag") },
        },
    })
end

function menus.defeat()
    ui.add_dialog({
        title = mark("You have fallen"),
        text = mark("The crypt keeps its Ember, for now."),
        buttons = {
            menus.button(mark("Try again"), saves.exists(progress.SLOT) and "continue" or "new_game"),
            menus.button(mark("Title"), "title"),
        },
        cancellable = false,
    })
end

function menus.victory()
    ui.add_dialog({
        title = mark("The Ember is yours"),
        text = mark("You carry it home, and the long winter ends."),
        buttons = { menus.button(mark("Title"), "title"), menus.button(mark("Quit"), "quit") },
        cancellable = false,
    })
end

return menus
