local buttons = require("interface.buttons")
local together = require("interface.together")

local mark = lang.mark

local menus = {}

local function leave_button()
    return net.online() and { text = mark("Leave"), on_click = net.leave } or buttons.message(mark("Title"), "title")
end

function menus.apply_theme()
    local pictures = { heart = assets.image("art/heart.png"), key = assets.image("art/key.png") }
    ui.set_theme({
        text = {
            size = 8, color = "#f4e8d0", line_spacing = 1.2, pictures = pictures, outline_width = 0.7, outline_color = "#1b1426",
        },
        panel = "#2a2040", control = "#40325c", hovered = "#5a4680", accent = "#ff9a40", focus_ring = "#ffc060",
        panel_skin = { image = assets.image("art/panel.png"), borders = { 4, 4, 4, 4 } },
    })
end

function menus.pause()
    local resume = buttons.menu(mark("Resume"), "playing")
    local title = net.online() and mark("The game goes on") or mark("Paused")
    local dialog = ui.add_dialog({ title = title, on_cancel = resume.on_click })
    dialog:add_button(resume)
    if not net.online() then
        dialog:add_button(together.invitation())
    end
    dialog:add_button(buttons.menu(mark("Options"), "options"))
    dialog:add_button(leave_button())
end

---@param back_to string The mode that follows.
function menus.options(back_to)
    local back = buttons.menu(mark("Back"), back_to)
    local dialog = ui.add_dialog({ title = mark("Options"), buttons = { back }, on_cancel = back.on_click })
    dialog:add_options_page({
        actions = {
            { name = "attack", text = mark("Attack") },
            { name = "talk", text = mark("Talk") },
            { name = "rewind", text = mark("Hourglass") },
            { name = "bag", text = mark("Bag") },
        },
    })
end

function menus.defeat()
    ui.add_dialog({
        title = mark("You have fallen"),
        text = mark("The crypt keeps its Ember, for now."),
        buttons = { buttons.command(mark("Try again"), "play_again"), leave_button() },
        cancellable = false,
    })
end

function menus.victory()
    local progress = net.read("progress")
    local time = ("%d:%02d"):format(progress.seconds // 60, math.floor(progress.seconds % 60))
    local dialog = ui.add_dialog({
        title = mark("The Ember is yours"),
        text = mark("You carry it home, and the long winter ends."),
        buttons = { leave_button(), buttons.command(mark("Play again"), "play_again") },
        cancellable = false,
    })
    dialog:add_label({ text = lang.tr("Time: {time}. Foes slain: {slain}.", { time = time, slain = progress.slain }) })
end

return menus
